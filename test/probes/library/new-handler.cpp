// new.h
#include <new.h>
#include <stdio.h>
char *reserve;
void release() { puts("handler"); delete reserve; set_new_handler(0); }
int main()
{
  reserve = new char[40000U];
  printf("%d\n", new char[40000U] == 0);
  printf("%d\n", set_new_handler(release) == 0);
  printf("%d\n", new char[40000U] != 0);
  return 0;
}
