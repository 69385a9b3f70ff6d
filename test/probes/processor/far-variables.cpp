// Variables in segments of their own.
#include <dos.h>
#include <stdio.h>
#include <string.h>
char far first[40000u], far second[40000u];
int far start[3] = {5, 6, 7};
long huge many[30000];
int main() {
  static char far inner[30000];
  long i, sum = 0;
  _fmemset(first, 'a', sizeof first);
  _fmemset(second, 'b', sizeof second);
  inner[29999] = 3;
  for (i = 0; i < 30000; i++) many[i] = i;
  for (i = 0; i < 30000; i++) { long huge *p = many + i; sum += *p; }
  printf("%c%c %d %d %ld %ld ", first[39999u], second[0], start[2], inner[29999], sum, (long)sizeof many);
  printf("%d %d %ld\n", sizeof(&first[0]), FP_SEG(first) != _DS, &many[29999] - &many[1]);
  return 0;
}
