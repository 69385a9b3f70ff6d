/* setjmp.h: a jump out of one function into another that is still running. */
typedef struct { unsigned __words[10]; } jmp_buf[1];

int setjmp(jmp_buf jmpb);
void longjmp(jmp_buf jmpb, int retval);
