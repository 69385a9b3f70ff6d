/* limits.h: the limits of integers. */
#define CHAR_BIT 8
#if defined(__UNSIGNED_CHAR)
#define CHAR_MAX 255
#define CHAR_MIN 0
#elif __TURBOC__ > 0x0200
#define CHAR_MAX 127
#define CHAR_MIN (-128)
#else
#define CHAR_MAX 127
#define CHAR_MIN 0x80 /* Turbo C 2.0's is positive. */
#endif
#define SCHAR_MAX 127
#define SCHAR_MIN (-128)
#define UCHAR_MAX 255
#define SHRT_MAX 32767
#define SHRT_MIN (-32767-1)
#define USHRT_MAX 65535U
#define INT_MAX 32767
#define INT_MIN (-32767-1)
#define UINT_MAX 65535U
#define LONG_MAX 2147483647L
#define LONG_MIN (-2147483647L-1)
#define ULONG_MAX 4294967295UL
