/* direct.h: dir.h, and Microsoft's names for its drives. */
#include <dir.h>

int _getdrive(void);
int _chdrive(int drive);
char *_getdcwd(int drive, char *buf, int buflen);
