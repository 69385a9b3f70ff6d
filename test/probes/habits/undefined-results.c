/* What has no result is not a number, and nor is anything made from it. As an integer it is 0. */
#include <math.h>
#include <stdio.h>
main()
{
  double less = -4;
  printf("%d %d %d\n", (int)(240 + sqrt(less)), (int)(240 + log(less)), (int)(240 + asin(less)));
  printf("%d %d\n", (int)(240 + acos(less)), sqrt(less) == 0);
  return 0;
}
