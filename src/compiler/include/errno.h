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

/* DOS's own reasons, and those that only other systems give */
enum {
  EZERO, EINVFNC, ENOFILE, ENOPATH, ECONTR = 7, EINVMEM = 9, EINVENV, EINVFMT, EINVACC, EINVDAT, EFAULT, EINVDRV,
  ECURDIR, ENOTSAM, ENMFILE, E2BIG = 20, ENOEXEC, EXDEV, ENOSPC = 28, EDEADLOCK = 36, EPERM, EINTR = 39, EIO,
  EAGAIN = 42, EBUSY = 44, ENOTDIR, EISDIR
};

extern int errno, _doserrno;
