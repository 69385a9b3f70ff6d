/* errno.h: why a call of the library failed. */
#define ENOENT 2
#define EMFILE 4
#define EACCES 5
#define EBADF 6
#define ENOMEM 8
#define ENODEV 15
#define EINVAL 19
#define EDOM 33
#define ERANGE 34
#define EEXIST 35

extern int errno, _doserrno;
