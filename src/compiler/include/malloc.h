/* malloc.h: another name for alloc.h. */
#include <alloc.h>
