/* stdlib.h: conversions, random numbers, sorting, the heap, and ending the program. */
#include <_heap.h>
#include <_numbers.h>
#include <process.h>

#if __TURBOC__ > 0x0200
#define RAND_MAX 32767U
#else
#define RAND_MAX 32767
#endif
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define _MAX_PATH 80
#define _MAX_DRIVE 3
#define _MAX_DIR 66
#define _MAX_FNAME 9
#define _MAX_EXT 5

/* C++ programs write their own max and min, and get time.h with this header. */
#ifdef __cplusplus
#include <time.h>
#else
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

typedef char wchar_t;
typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;

extern int errno;

/* Between numbers and text */
int atoi(const char *s);
long atol(const char *s);
long strtol(const char *s, char **endptr, int radix);
unsigned long strtoul(const char *s, char **endptr, int radix);
double strtod(const char *s, char **endptr);
long double _atold(const char *s);
char *itoa(int value, char *string, int radix);
char *ltoa(long value, char *string, int radix);
char *ultoa(unsigned long value, char *string, int radix);
char *ecvt(double value, int ndig, int *dec, int *sign);
char *fcvt(double value, int ndig, int *dec, int *sign);
char *gcvt(double value, int ndec, char *buf);

/* Numbers */
int rand(void);
void srand(unsigned seed);
/* In C, Borland's is a macro that takes any number whole. */
#ifndef __cplusplus
int random(double num);
#else
int random(int num);
#endif
void randomize(void);
div_t div(int numer, int denom);
ldiv_t ldiv(long numer, long denom);
unsigned _rotl(unsigned value, int count);
unsigned _rotr(unsigned value, int count);
unsigned long _lrotl(unsigned long value, int count);
unsigned long _lrotr(unsigned long value, int count);

/* Sorting and searching */
void qsort(void *base, size_t nelem, size_t width, int (*fcmp)(const void *, const void *));
void *bsearch(const void *key, const void *base, size_t nelem, size_t width, int (*fcmp)(const void *, const void *));
void *lfind(const void *key, const void *base, size_t *num, size_t width, int (*fcmp)(const void *, const void *));
void *lsearch(const void *key, void *base, size_t *num, size_t width, int (*fcmp)(const void *, const void *));

void swab(char *from, char *to, int nbytes);
char *getenv(const char *name);
int putenv(const char *name);
char *_fullpath(char *buf, const char *path, size_t maxlen);
void _splitpath(const char *path, char *drive, char *dir, char *name, char *ext);
void _makepath(char *path, const char *drive, const char *dir, const char *name, const char *ext);
