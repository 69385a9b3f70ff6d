// complex.h
#include <complex.h>
#include <strstream.h>
int main()
{
  complex a(3, 4), b = 2, zero(0, 0);
  cout << a << b << zero << -a << " " << sizeof(complex) << "\n";
  cout << a + b << a - 1 << 2 * a << a * a << a / complex(1, 2) << 1 / a << conj(a) << "\n";
  cout << real(a) << " " << imag(a) << " " << abs(a) << " " << norm(a) << " " << arg(a) << " " << arg(zero) << (a == b) << (a != b) << "\n";
  cout << polar(2, 0.5) << sqrt(a) << sqrt(complex(-4, 0)) << exp(a) << log(a) << log10(a) << "\n";
  cout << pow(a, 2.0) << pow(2.0, a) << pow(a, a) << "\n";
  cout << sin(a) << cos(a) << tan(a) << sinh(a) << cosh(a) << tanh(a) << "\n";
  cout << asin(a) << acos(a) << atan(a) << "\n";
  a += b; a *= a; a -= 1; a /= 2;
  cout << a << "\n";
  istrstream in("(1, 2) (3) 4 ");
  in >> a >> b >> zero;
  cout << a << b << zero << "\n";
  return 0;
}
