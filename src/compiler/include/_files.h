/* What stdio.h and io.h share. */
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

int unlink(const char *filename);
int remove(const char *filename);
int rename(const char *oldname, const char *newname);
