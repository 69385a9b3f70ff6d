/* The library's own data lies between a program's strings and its variables without initial values. */
#include <stdio.h>

static int first[4];

int main(void)
{
  printf("%d\n", (char *)first - "the last string" > 400);
  return 0;
}
