/* Real constants are folded with more digits than a double has, which shows when the result is cut to an integer. */
#include <math.h>
#include <stdio.h>
main()
{
  double ten = 10, tenth = 0.1;
  int across = 7.8 * 10;
  static long cents = 0.29 * 100;
  printf("%d %ld %d\n", across, cents, (int)(ten * 7.8));
  printf("%d %d %d %d\n", (int)(10 * 15.4), (int)(100 * 0.57), (int)(10 * 0.7), (int)(0.3 / 0.1));
  printf("%d %d %d\n", (int)(-8.9 * 100), (int)((2.7 + 13.7) * 100), (int)(4.6 / 0.01));
  printf("%d\n", (int)(0.29L * 100));
#if __TURBOC__ > 0x200 /* Turbo C 2.0 folds these as doubles, which is a known difference. */
  printf("%d %d\n", (int)(2.6f * 100), (int)(18.2f * 100));
#endif
  printf("%d %d %d %d\n", 0.1 + 0.2 == 0.3, 0.7 * 10 < 7, 0.1f == 0.1, tenth == 0.1);
  printf("%g %d\n", (1.0 + 1e-17) - 1.0, (int)(100 * cos(M_PI / 3)));
  printf("%g %g\n", 1e200 * 1e100, 1e-200 / 1e100);
  return 0;
}
