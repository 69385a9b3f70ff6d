/* setjmp and longjmp. */
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
jmp_buf outer, inner;
int turns;

void dive(int depth, int value) { if (depth == 0) longjmp(outer, value); dive(depth - 1, value); puts("never"); }
int giveUp(const void *a, const void *b) { longjmp(outer, 9); }
void between(void) {
  if (setjmp(inner) == 0) longjmp(inner, 1);
  printf("inner ");
  longjmp(outer, 7);
}
int nested(int depth) {
  jmp_buf own;
  int got = setjmp(own);
  if (got) return got + depth;
  longjmp(own, depth ? 10 * nested(depth - 1) : 1);
}

int main(void) {
  int numbers[3], got;
  long long wide = 70000;
  switch (setjmp(outer)) {
    case 0: printf("first "); dive(20, 0);
    case 1: printf("zero "); dive(3, -2);
    case -2: printf("negative "); between();
    case 7: printf("past "); qsort(numbers, 3, sizeof(int), giveUp);
    default: puts("sorted");
  }
  while ((got = setjmp(outer)) < 3) dive(1, ++turns);
  printf("%d ", got);
  do { if (++turns == 6) break; if (turns > 4) dive(0, 1); } while (setjmp(outer) < 2);
  printf("%d %d %d %d %lld\n", turns, nested(2), sizeof wide, sizeof(unsigned long long), wide);
  return 0;
}
