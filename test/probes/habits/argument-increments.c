/* In an argument, a variable is read after an increment to the right of it. */
#include <stdio.h>

#define SHOW(e) x = 4; printf("%d", e); printf(" | %d  %s\n", x, #e);

int main() {
  int x;
  SHOW(x + ++x) SHOW(x + x++) SHOW(x * ++x) SHOW(x - --x) SHOW(x - x--) SHOW(++x + x) SHOW(x++ + x)
  SHOW(x++ + ++x) SHOW(x + (x += 2)) SHOW(x + 2 * ++x) SHOW(x == x++) SHOW(x < ++x)
  return 0;
}
