/* dirent.h: the names in a folder. */
struct dirent { char d_name[13]; };
typedef struct __folder DIR;

DIR *opendir(const char *dirname);
struct dirent *readdir(DIR *dirp);
void rewinddir(DIR *dirp);
int closedir(DIR *dirp);
