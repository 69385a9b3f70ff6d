/* A real subscript is cut to an int. */
#include <stdio.h>

int main() {
  int table[4] = {1, 2, 3, 4}, *p = table;
  float f = 2.7;
  double d = 1.2;
  table[d] = 9;
  printf("%d %d %d\n", table[f], p[d], f[table]);
  return 0;
}
