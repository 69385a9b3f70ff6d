/* Bubble sort of an array on the stack. */
#include <stdio.h>
#define ROUNDS 120
#define N 4000
int main(void) {
  int a[N], round, i, j, t;
  long seed = 1, sum = 0;
  for (round = 0; round < ROUNDS; round++) {
    for (i = 0; i < N; i++) a[i] = (int)(seed = (seed * 1103 + 12345) % 32749);
    for (i = 0; i < N - 1; i++)
      for (j = 0; j < N - 1 - i; j++)
        if (a[j] > a[j + 1]) { t = a[j]; a[j] = a[j + 1]; a[j + 1] = t; }
    sum += a[N / 2];
  }
  printf("%ld\n", sum);
  return 0;
}
