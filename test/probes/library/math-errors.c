/* What math.h prints and gives for an argument out of its range. */
#include <errno.h>
#include <io.h>
#include <math.h>
#include <stdio.h>
void show(double result)
{
  printf("%g %d\n", result, errno);
  fflush(stdout);
  errno = 0;
}
void hide(double undefined) { show(0.0); }
main()
{
  double zero = 0, less = -1;
  dup2(1, 2);
  errno = 0;
  show(pow(zero, zero)); show(pow(zero, less)); show(pow(10.0, 400.0)); show(pow(-10.0, 401.0)); show(pow(10.0, -400.0)); show(pow(less, 3.0)); show(pow(less, zero));
  show(log(zero)); show(log10(zero)); show(exp(1000.0)); show(exp(-1000.0)); show(sinh(-1000.0)); show(cosh(1000.0));
  show(fmod(1.0, zero)); show(ldexp(1.0, 2000));
  hide(atan2(zero, zero)); hide(sqrt(less)); hide(log(less)); hide(log10(less)); hide(asin(2.0)); hide(acos(2.0)); hide(pow(less, 0.5));
  return 0;
}
