/* Without math.h, abs gets the low word of a double. */
#include <stdio.h>

int main() {
  float whole = -20, part = -7.3;
  double exact = -2.3;
  printf("%d %d %d %d\n", abs(whole), abs(part), abs(exact), abs(-5));
  return 0;
}
