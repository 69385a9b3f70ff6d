/* process.h: ending the program, and running commands. */
#define P_WAIT 0
#define P_NOWAIT 1
#define P_OVERLAY 2

void exit(int status);
void _exit(int status);
void abort(void);
int atexit(void (*func)());
int system(const char *command);

int spawnl(int mode, const char *path, const char *arg0, ...);
int spawnle(int mode, const char *path, const char *arg0, ...);
int spawnlp(int mode, const char *path, const char *arg0, ...);
int spawnv(int mode, const char *path, char **argv);
int spawnve(int mode, const char *path, char **argv, char **envp);
int spawnvp(int mode, const char *path, char **argv);
int execl(const char *path, const char *arg0, ...);
int execle(const char *path, const char *arg0, ...);
int execlp(const char *path, const char *arg0, ...);
int execv(const char *path, char **argv);
int execve(const char *path, char **argv, char **envp);
int execvp(const char *path, char **argv);
