/* Where locals lie, which decides what an overrun changes. */
#include <stdio.h>

#define AT(v) printf(" %s=%d", #v, (int)((char *)&v - (char *)&first));

void mixed(void) {
  int first, nine[9], three[3], x; long y; double d;
  AT(nine) AT(three) AT(x) AT(y) AT(d) puts("");
}

void sizes(void) {
  int first; char eight[8], twelve[12], ten[10], twenty[20]; int last;
  AT(eight) AT(twelve) AT(ten) AT(twenty) AT(last) puts("");
}

void registers(void) {
  int first, i, pair[2], j, last;
  for (i = 0; i < 2; i++) for (j = 0; j < 2; j++) pair[i] = i + j;
  AT(pair) AT(last) puts("");
}

int main() {
  mixed();
  sizes();
  registers();
  return 0;
}
