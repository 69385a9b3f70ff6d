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

/* The same, for far pointers */
void far *_fmemcpy(void far *dest, const void far *src, size_t n);
void far *_fmemmove(void far *dest, const void far *src, size_t n);
void far *_fmemccpy(void far *dest, const void far *src, int c, size_t n);
void far *_fmemset(void far *s, int c, size_t n);
void far *_fmemchr(const void far *s, int c, size_t n);
int _fmemcmp(const void far *s1, const void far *s2, size_t n);
int _fmemicmp(const void far *s1, const void far *s2, size_t n);
void _fmovmem(const void far *src, void far *dest, unsigned length);
void _fsetmem(void far *dest, unsigned length, int value);
