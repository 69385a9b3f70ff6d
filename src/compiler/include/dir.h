/* dir.h: drives and folders. */
#define MAXPATH 80
#define MAXDRIVE 3
#define MAXDIR 66
#define MAXFILE 9
#define MAXEXT 5

struct ffblk {
  char ff_reserved[21], ff_attrib;
  unsigned ff_ftime, ff_fdate;
  long ff_fsize;
  char ff_name[13];
};

int findfirst(const char *pathname, struct ffblk *ffblk, int attrib);
int findnext(struct ffblk *ffblk);
char *getcwd(char *buf, int buflen);
int getdisk(void);
int setdisk(int drive);
int chdir(const char *path);
int mkdir(const char *path);
