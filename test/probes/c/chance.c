/* random() with the arguments that programs give it by mistake. */
#include <stdio.h>
#include <stdlib.h>

int limits[] = {2, 100, 32767, -100, -1};

int main(void)
{
  int i, turn;
  srand(2013);
  for (i = 0; i < sizeof limits / sizeof *limits; i++) {
    for (turn = 0; turn < 4; turn++) printf(" %d", random(limits[i]));
    printf("\n");
  }
  printf("%d\n", rand());
  return 0;
}
