/* A precision that is only a point. */
#include <stdio.h>

int main() {
  printf("[%2.f][%.f][%.e][%.g][%0.f][%.0f]\n", 2.75, 3.25, 3.25, 3.25, 3.25, 3.25);
  printf("[%5.d][%.d][%.s][%5.s]\n", 7, 0, "abc", "abc");
  return 0;
}
