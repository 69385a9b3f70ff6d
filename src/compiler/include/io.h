/* io.h: files by their DOS handles. */
#include <_files.h>

struct ftime { unsigned ft_tsec : 5, ft_min : 6, ft_hour : 5, ft_day : 5, ft_month : 4, ft_year : 7; };

int open(const char *path, int access, ...);
int _open(const char *filename, int oflags);
int creat(const char *path, int amode);
int _creat(const char *path, int attrib);
int creatnew(const char *path, int mode);
int sopen(const char *path, int access, int shflag, ...);
int close(int handle);
int _close(int handle);
int read(int handle, void *buf, unsigned len);
int _read(int handle, void *buf, unsigned len);
int write(int handle, const void *buf, unsigned len);
int _write(int handle, const void *buf, unsigned len);
long lseek(int handle, long offset, int fromwhere);
long tell(int handle);
long filelength(int handle);
int eof(int handle);
int access(const char *filename, int amode);
int isatty(int handle);
int dup(int handle);
int dup2(int oldhandle, int newhandle);
int setmode(int handle, int amode);
int chsize(int handle, long size);
int chmod(const char *path, int amode);
int _chmod(const char *path, int func, ...);
int getftime(int handle, struct ftime *ftimep);
int setftime(int handle, struct ftime *ftimep);
int lock(int handle, long offset, long length);
int unlock(int handle, long offset, long length);
