/* direct.h: dir.h, and Microsoft's names for its drives. */
#include <dir.h>
