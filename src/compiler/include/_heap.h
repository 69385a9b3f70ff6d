/* What stdlib.h and alloc.h share. */
void *malloc(size_t size);
void *calloc(size_t nitems, size_t size);
void *realloc(void *block, size_t size);
void free(void *block);
