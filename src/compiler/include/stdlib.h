/* stdlib.h: conversions, random numbers, sorting, the heap, and ending the program. */
#include <_heap.h>
#include <_numbers.h>
#include <process.h>

#define RAND_MAX 32767
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))

typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;

extern int errno;

/* Between numbers and text */
int atoi(const char *s);
long atol(const char *s);
long strtol(const char *s, char **endptr, int radix);
unsigned long strtoul(const char *s, char **endptr, int radix);
double strtod(const char *s, char **endptr);
char *itoa(int value, char *string, int radix);
char *ltoa(long value, char *string, int radix);
char *ultoa(unsigned long value, char *string, int radix);
char *ecvt(double value, int ndig, int *dec, int *sign);
char *fcvt(double value, int ndig, int *dec, int *sign);
char *gcvt(double value, int ndec, char *buf);

/* Numbers */
int rand(void);
void srand(unsigned seed);
int random(long num);
void randomize(void);
div_t div(int numer, int denom);
ldiv_t ldiv(long numer, long denom);
unsigned _rotl(unsigned value, int count);
unsigned _rotr(unsigned value, int count);

/* Sorting and searching */
void qsort(void *base, size_t nelem, size_t width, int (*fcmp)(const void *, const void *));
void *bsearch(const void *key, const void *base, size_t nelem, size_t width, int (*fcmp)(const void *, const void *));
void *lfind(const void *key, const void *base, size_t *num, size_t width, int (*fcmp)(const void *, const void *));
void *lsearch(const void *key, void *base, size_t *num, size_t width, int (*fcmp)(const void *, const void *));

void swab(char *from, char *to, int nbytes);
char *getenv(const char *name);
