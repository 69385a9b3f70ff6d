/* stddef.h */
typedef int ptrdiff_t;

#define offsetof(type, member) ((size_t)&((type *)0)->member)
