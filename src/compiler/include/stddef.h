/* stddef.h */
#ifdef __FAR_DATA
typedef long ptrdiff_t;
#else
typedef int ptrdiff_t;
#endif

typedef char wchar_t;

#define offsetof(type, member) ((size_t)&((type *)0)->member)
