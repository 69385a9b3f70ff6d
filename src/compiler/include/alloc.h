/* alloc.h: the heap and the far heap. */
#include <_heap.h>

#ifdef __FAR_DATA
unsigned long coreleft(void);
#else
unsigned coreleft(void);
#endif

void far *farmalloc(unsigned long nbytes);
void far *farcalloc(unsigned long nunits, unsigned long unitsz);
void far *farrealloc(void far *oldblock, unsigned long nbytes);
void farfree(void far *block);
unsigned long farcoreleft(void);

/* Looking through a heap */
enum { _BADVALUE = -3, _BADNODE, _HEAPCORRUPT, _HEAPEMPTY = 1, _HEAPOK, _FREEENTRY, _USEDENTRY, _HEAPEND };
struct farheapinfo { void huge *ptr; unsigned long size; int in_use; };
#ifdef __FAR_DATA
struct heapinfo { void huge *ptr; unsigned long size; int in_use; };
#else
struct heapinfo { void *ptr; unsigned size; int in_use; };
#endif

int heapcheck(void);
int heapchecknode(void *node);
int heapfillfree(unsigned fillvalue);
int heapcheckfree(unsigned fillvalue);
int heapwalk(struct heapinfo *hi);
int farheapcheck(void);
int farheapchecknode(void far *node);
int farheapfillfree(unsigned fillvalue);
int farheapcheckfree(unsigned fillvalue);
int farheapwalk(struct farheapinfo *hi);
