/* float.h: the limits of real numbers. */
#define FLT_RADIX 2
#define FLT_ROUNDS 1

#define FLT_DIG 6
#define FLT_MANT_DIG 24
#define FLT_MIN_EXP (-125)
#define FLT_MIN_10_EXP (-37)
#define FLT_MAX_EXP 128
#define FLT_MAX_10_EXP 38
#define FLT_EPSILON 1.1920928955078125e-7F
#define FLT_MIN 1.1754943508222875e-38F
#define FLT_MAX 3.4028234663852886e+38F

#define DBL_DIG 15
#define DBL_MANT_DIG 53
#define DBL_MIN_EXP (-1021)
#define DBL_MIN_10_EXP (-307)
#define DBL_MAX_EXP 1024
#define DBL_MAX_10_EXP 308
#define DBL_EPSILON 2.220446049250313e-16
#define DBL_MIN 2.2250738585072014e-308
#define DBL_MAX 1.7976931348623157e+308

/* The coprocessor's control word */
enum { EM_INVALID = 1, EM_DENORMAL = 2, EM_ZERODIVIDE = 4, EM_OVERFLOW = 8, EM_UNDERFLOW = 16, EM_INEXACT = 32 };
enum { MCW_EM = 63, CW_DEFAULT = 0x1330 };

unsigned _control87(unsigned newcw, unsigned mask);
void _fpreset(void);
