/* A function that forgets `return` gives what is left in AX. */
#include <stdio.h>

int total = 7, count = 5, table[4] = {11, 12, 13, 14};
char board[10][10];

int same(int v) { return v; }
int stored(int a, int b) { int c; c = a + b; }
int factorial(int a) { int f; if (a <= 1) return 1; else f = a * factorial(a - 1); }
int untouched(int a) { if (a == 0) return 50; }
int compared(int a, int b) { if (a > b) return 50; }
int first(int a) { int i; for (i = 0; i < count; i++) if (table[0] == a) return i; }
int search(int a) { int i; for (i = 0; i < 4; i++) if (table[i] == a) return i; }
int global(int a) { total = a * 3 + 1; }
int sum(int a) { int i, s = 0; for (i = 1; i <= a; i++) s = s + i; }
int even(int a) { if (a % 2 == 0) return 1; }
int called(int a) { if (same(a + 1) == 3) return 1; }
int reversed(int a) { int s = 0; while (a > 0) { s = s * 10 + a % 10; a = a / 10; } }
int counted(int a) { same(a + 1); total++; }
int constant(int a) { same(a + 1); total = 3; }
int prime(int a) { int i; for (i = 2; i < a; i++) if (a % i == 0) return 0; }
int added(int a, int b) { total += b; }
int bare(int a) { same(a + 1); return; }
int queen(int row) { int i; for (i = 0; i < count; i++) if (board[row][i] == 'Q') return i; }

#define SHOW(call) result = call; printf("%s %d\n", #call, result);

int main() {
  int result;
  SHOW(stored(20, 3)) SHOW(factorial(5)) SHOW(untouched(9)) SHOW(compared(8, 9)) SHOW(first(1)) SHOW(search(1))
  SHOW(global(5)) SHOW(sum(6)) SHOW(even(7)) SHOW(called(8)) SHOW(reversed(123)) SHOW(counted(6))
  SHOW(constant(6)) SHOW(prime(7)) SHOW(added(6, 2)) SHOW(bare(8)) SHOW(queen(3))
  return 0;
}
