/* <new> */
#include <new.h>

void *operator new(size_t, void *place) { return place; }
