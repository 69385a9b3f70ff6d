// How real numbers are written, at each precision and with each flag.
#include <iostream.h>
#include <iomanip.h>
double values[] = {0, 1, -1.5, 0.5, 2.5, 0.1, 100.0 / 3, 9.9999999, 99.96, 100, 999.999, 1234.5, 100000, 999999, 1e6, 1234567.891, 9999999.5, 1e7,
  12345678, 123456789.125, 1e10, 1.5e15, 1e100, 0.01, 0.001234567, 0.0001, 0.00012345, 0.00001, 0.000012345, 1.5e-10, -1e-100, 0.004, 0.005, 0.096};
void row(long flags, int precision)
{
  cout.flags(0);
  cout << hex << flags << dec << "/" << precision << ":";
  cout.flags(flags);
  cout.precision(precision);
  for (int i = 0; i < sizeof values / sizeof values[0]; i++)
    if (values[i] != 1e100 || !(flags & ios::fixed)) cout << " " << values[i];
  cout << "\n";
}
int main()
{
  static long flags[] = {0, ios::fixed, ios::scientific, ios::showpoint, ios::fixed | ios::showpoint, ios::scientific | ios::showpoint};
  static int precisions[] = {0, 1, 2, 3, 6, 10};
  for (int f = 0; f < 6; f++)
    for (int p = 0; p < 6; p++) row(flags[f], precisions[p]);
  row(ios::uppercase | ios::showpos, 0); row(ios::fixed | ios::scientific, 2); row(0, -1); row(0, 4); row(0, 5);
  cout.flags(0); cout.precision(0); cout.fill('.');
  cout << 3.14f << " " << 123.45f << " " << 1234.56f << " " << 98765.43f << " " << 0.1f << " " << 2.5L << " " << 16777216.0f << "\n";
  cout << setw(8) << -1.5 << setiosflags(ios::left) << setw(8) << -1.5 << resetiosflags(ios::left) << setiosflags(ios::internal) << setw(8) << -1.5;
  cout << setiosflags(ios::showpos) << setw(8) << 1.5 << "\n";
  cout.flags(ios::fixed);
  cout << 1e20 << " " << setprecision(15) << 0.5 << " " << setprecision(20) << 2.0 / 3 << "\n";
  cout.flags(ios::scientific); cout.precision(3);
  for (double x = 1.2345678e-9; x < 1e22; x *= 10) cout << x << " ";
  cout << "\n";
  return 0;
}
