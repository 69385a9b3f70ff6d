// Reals that overflow, or are divided by zero. The program goes on.
#include <iostream.h>

int main()
{
  float zero = 0, product = 1;
  for (int i = 1; i <= 100; i++) product *= i;
  float slope = 5 / zero, unknown = zero / zero;
  cout << product << " " << -product << " " << slope << " " << unknown << endl;
  cout << (slope > 1) << " " << 1 / slope << " " << (int)slope << " " << (long)unknown << endl;
  return 0;
}
