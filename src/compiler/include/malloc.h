/* malloc.h: alloc.h, and Microsoft's names for the far heap. */
#include <alloc.h>

void far *_fmalloc(size_t size);
void far *_fcalloc(size_t nitems, size_t size);
void far *_frealloc(void far *block, size_t size);
void _ffree(void far *block);
void huge *halloc(long nitems, size_t size);
void hfree(void huge *block);
size_t stackavail(void);
