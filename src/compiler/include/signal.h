/* signal.h: handlers for Ctrl+C, and for what the program raises itself. */
#define SIGINT 2
#define SIGILL 4
#define SIGFPE 8
#define SIGSEGV 11
#define SIGTERM 15
#define SIGABRT 22

typedef int sig_atomic_t;
typedef void (*__handler)();

#define SIG_DFL ((__handler)0)
#define SIG_IGN ((__handler)1)
#define SIG_ERR ((__handler)-1)

__handler signal(int sig, __handler func);
int raise(int sig);
