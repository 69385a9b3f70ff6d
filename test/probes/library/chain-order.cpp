// The order in which the operands of a chain are worked out, and what has been written by then.
#include <iostream.h>
#include <iomanip.h>
#include <strstream.h>
int i(int n) { cout << "(" << n << ")"; return n; }
long l(int n) { return i(n); }
char c(int n) { return '0' + i(n); }
double d(int n) { return i(n); }
float f(int n) { return i(n); }
unsigned u(int n) { return i(n); }
char *s(int n) { i(n); return "s"; }
int total;
int add() { return ++total; }
int main()
{
  cout << "a" << i(1) << "b" << i(2) << endl;
  cout << "a" << l(1) << "b" << l(2) << endl;
  cout << "a" << c(1) << "b" << c(2) << endl;
  cout << "a" << d(1) << "b" << d(2) << endl;
  cout << "a" << f(1) << "b" << u(2) << "\n";
  cout << "a" << s(1) << "b" << s(2) << "\n";
  cout << i(1) << l(2) << c(3) << d(4) << s(5) << setw(i(6)) << 7 << '\n';
  int n = 1;
  cout << n << " " << n++ << " " << n << " " << ++n << " " << n << endl;
  cout << n++ << n++ << n++ << endl;
  cout << n << (n = 9) << n << endl;
  long m = 1;
  cout << m << " " << m++ << " " << m << " " << ++m << " " << m << endl;
  char ch = 'a';
  cout << ch << ch++ << ch << ++ch << ch << endl;
  float x = 1;
  cout << x << x++ << x << ++x << x << endl;
  char *p = "abcd";
  cout << p << " " << p++ << " " << p << " " << ++p << " " << p << endl;
  cout << total << add() << total << add() << total << endl;
  int a[3] = {0, 0, 0};
  n = 0;
  istrstream in("1 7");
  in >> n >> a[n];
  cout << a[0] << a[1] << endl;
  cout.put(c(1)).put(c(2)).write(s(3), i(1)) << endl;
  return 0;
}
