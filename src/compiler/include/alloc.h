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
