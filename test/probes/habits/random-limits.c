/* The types in random and RAND_MAX, and a buffer that is printed into itself. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void)
{
  char s[20];
  int i;
  long many = 40000L;
  printf("%ld %d\n", (long)(RAND_MAX + 1), -1 < RAND_MAX);
  for (i = 0; i < 6; i++) printf("%ld ", (long)random(many));
  for (i = 0; i < 6; i++) printf("%ld ", (long)random(50000U));
  for (i = 0; i < 6; i++) printf("%ld ", (long)random(-10));
#if __TURBOC__ > 0x0200
  for (i = 0; i < 12; i++) printf("%ld ", (long)random(2.9));
  printf("%d ", random(0));
  printf("%d ", rand());
  printf("%d ", random(1));
  printf("%d", rand());
#endif
  strcpy(s, "ab");
  sprintf(s, "%s%d", s, 1);
  printf("\n%s ", s);
  strcpy(s, "abc");
  sprintf(s, "%s!", s + 1);
  puts(s);
  return 0;
}
