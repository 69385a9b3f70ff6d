/* sys/stat.h: what a file is, and what may be done with it. */
#define S_IFMT 0xf000
#define S_IFREG 0x8000
#define S_IFDIR 0x4000
#define S_IFCHR 0x2000
#define S_IREAD 0x100
#define S_IWRITE 0x80
#define S_IEXEC 0x40

struct stat {
  short st_dev, st_ino, st_mode, st_nlink;
  int st_uid, st_gid;
  short st_rdev;
  long st_size, st_atime, st_mtime, st_ctime;
};

int stat(const char *path, struct stat *statbuf);
int fstat(int handle, struct stat *statbuf);
