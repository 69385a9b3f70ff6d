/* dir.h: drives and folders. */
#define MAXPATH 80
#define MAXDRIVE 3
#define MAXDIR 66
#define MAXFILE 9
#define MAXEXT 5

/* What fnsplit has found */
enum { WILDCARDS = 1, EXTENSION = 2, FILENAME = 4, DIRECTORY = 8, DRIVE = 16 };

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
int rmdir(const char *path);
int getcurdir(int drive, char *directory);
int fnsplit(const char *path, char *drive, char *dir, char *name, char *ext);
void fnmerge(char *path, const char *drive, const char *dir, const char *name, const char *ext);
char *searchpath(const char *file);
char *mktemp(char *pattern);
