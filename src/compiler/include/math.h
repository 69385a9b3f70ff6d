/* math.h */
#include <_numbers.h>

#define M_E 2.718281828459045235360
#define M_LOG2E 1.442695040888963407360
#define M_LOG10E 0.434294481903251827651
#define M_LN2 0.693147180559945309417
#define M_LN10 2.302585092994045684018
#define M_SQRT2 1.414213562373095048802
#define M_SQRT_2 0.707106781186547524401
#define M_PI 3.141592653589793238463
#define M_PI_2 1.570796326794896619231
#define M_PI_4 0.785398163397448309616
#define M_1_PI 0.318309886183790671538
#define M_2_PI 0.636619772367581343076
#define M_1_SQRTPI 0.564189583547756286948
#define M_2_SQRTPI 1.128379167095512573896
#define HUGE_VAL 1.7976931348623157e+308
#define EDOM 33
#define ERANGE 34

double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double sinh(double x);
double cosh(double x);
double tanh(double x);
double exp(double x);
double log(double x);
double log10(double x);
double sqrt(double x);
double floor(double x);
double ceil(double x);
double fabs(double x);
double atan2(double y, double x);
double hypot(double x, double y);
double pow(double x, double y);
double pow10(int p);
double fmod(double x, double y);
double ldexp(double x, int exponent);
double frexp(double x, int *exponent);
double modf(double x, double *ipart);
double poly(double x, int degree, double *coeffs);

/* The same, for long doubles */
long double sinl(long double x);
long double cosl(long double x);
long double tanl(long double x);
long double asinl(long double x);
long double acosl(long double x);
long double atanl(long double x);
long double atan2l(long double y, long double x);
long double sinhl(long double x);
long double coshl(long double x);
long double tanhl(long double x);
long double expl(long double x);
long double logl(long double x);
long double log10l(long double x);
long double sqrtl(long double x);
long double floorl(long double x);
long double ceill(long double x);
long double fabsl(long double x);
long double hypotl(long double x, long double y);
long double powl(long double x, long double y);
long double fmodl(long double x, long double y);
long double pow10l(int p);
long double ldexpl(long double x, int exponent);
long double frexpl(long double x, int *exponent);
long double modfl(long double x, long double *ipart);

#if defined(__BORLANDC__) && !defined(__cplusplus)
struct complex { double x, y; };
#define cabs(z) hypot((z).x, (z).y)
#endif
