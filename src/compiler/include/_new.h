/* The operators that every C++ file has. */
#include <_heap.h>

/* If there is a handler, it is called until there is room. Otherwise `new` gives 0. */
void (*_new_handler)();

void *operator new(size_t size) {
  for (;;) {
    void *block = malloc(size ? size : 1);
    if (block || !_new_handler) return block;
    _new_handler();
  }
}

void operator delete(void *block) { free(block); }
