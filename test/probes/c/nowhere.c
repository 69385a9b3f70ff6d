/* What a null pointer leads to. */
#include <stdio.h>

int main(void)
{
  char *nowhere = NULL;
  int i;
  for (i = 0; i < 0x30; i++) putchar(nowhere[i] ? 'x' : '0');
  printf("\n%.23s\n", nowhere + 0x2f);
  printf("%d\n", nowhere['a']);
  return 0;
}
