/* The sieve of Eratosthenes. It prints the same with 16-bit and with 32-bit ints, as the other kernels do. */
#include <stdio.h>
#define ROUNDS 50000
char flags[8191];
int main(void) {
  int i, k, prime, count = 0;
  long round;
  for (round = 0; round < ROUNDS; round++) {
    count = 0;
    for (i = 0; i <= 8190; i++) flags[i] = 1;
    for (i = 0; i <= 8190; i++)
      if (flags[i]) {
        prime = i + i + 3;
        for (k = i + prime; k <= 8190; k += prime) flags[k] = 0;
        count++;
      }
  }
  printf("%d\n", count);
  return 0;
}
