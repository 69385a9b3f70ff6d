/* When a block stays where it is as its size changes. */
#include <alloc.h>
#include <stdio.h>
#include <string.h>
void resize(char *name, char **block, unsigned size)
{
  char *old = *block;
  *block = (char *)realloc(old, size);
  printf("%s: %s, %c\n", name, *block == old ? "stays" : "moves", **block);
}
int main(void)
{
  char *a, *b;
  long before;
  printf("start\n");
  a = (char *)malloc(1000); *a = 'a';
  b = (char *)malloc(1000); *b = 'b';
  resize("the same size", &a, 1000);
  resize("a little less", &a, 998);
  resize("much less", &a, 100);
  resize("more, into what it gave up", &a, 300);
  resize("the last block, less", &b, 500);
  resize("the last block, more", &b, 2000);
  before = coreleft(); resize("the last block, less again", &b, 1000); printf("room comes back: %d\n", coreleft() > before);
  printf("nothing: %d\n", realloc(a, 0) == NULL);
  return 0;
}
