/* process.h: ending the program, and running commands. */
void exit(int status);
void _exit(int status);
void abort(void);
int atexit(void (*func)());
int system(const char *command);
