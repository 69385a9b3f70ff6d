/* windows.h: only Sleep, for console programs from later compilers that need nothing else of Windows. */
void Sleep(unsigned long milliseconds);
