/* memory.h: another name for mem.h. */
#include <mem.h>
