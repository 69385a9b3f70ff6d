/* mem.h: blocks of memory. */
void *memcpy(void *dest, const void *src, size_t n);
void *memmove(void *dest, const void *src, size_t n);
void *memccpy(void *dest, const void *src, int c, size_t n);
void movmem(const void *src, void *dest, unsigned length);
void movedata(unsigned srcseg, unsigned srcoff, unsigned dstseg, unsigned dstoff, size_t n);
void *memset(void *s, int c, size_t n);
void setmem(void *dest, unsigned length, int value);
void *memchr(const void *s, int c, size_t n);
int memcmp(const void *s1, const void *s2, size_t n);
int memicmp(const void *s1, const void *s2, size_t n);
