/* complex.h: complex numbers. */
#include <iostream.h>
#include <math.h>

class complex {
public:
  complex() {}
  complex(double real_part, double imaginary_part = 0) {
    re = real_part;
    im = imaginary_part;
  }

  complex operator+() const { return *this; }
  complex operator-() const { return complex(-re, -im); }
  complex &operator+=(const complex &z) { return *this = complex(re + z.re, im + z.im); }
  complex &operator-=(const complex &z) { return *this = complex(re - z.re, im - z.im); }
  complex &operator*=(const complex &z) { return *this = complex(re * z.re - im * z.im, re * z.im + im * z.re); }
  complex &operator/=(const complex &z) {
    double size = z.re * z.re + z.im * z.im;
    return *this = complex((re * z.re + im * z.im) / size, (im * z.re - re * z.im) / size);
  }

  friend double real(const complex &z);
  friend double imag(const complex &z);

private:
  double re, im;
};

double real(const complex &z) { return z.re; }
double imag(const complex &z) { return z.im; }

complex operator+(complex a, const complex &b) { return a += b; }
complex operator-(complex a, const complex &b) { return a -= b; }
complex operator*(complex a, const complex &b) { return a *= b; }
complex operator/(complex a, const complex &b) { return a /= b; }
int operator==(const complex &a, const complex &b) { return real(a) == real(b) && imag(a) == imag(b); }
int operator!=(const complex &a, const complex &b) { return !(a == b); }

complex conj(const complex &z) { return complex(real(z), -imag(z)); }
double norm(const complex &z) { return real(z) * real(z) + imag(z) * imag(z); }
double abs(const complex &z) { return sqrt(norm(z)); }
double arg(const complex &z) { return norm(z) == 0 ? 0 : atan2(imag(z), real(z)); }
complex polar(double size, double angle = 0) { return complex(size * cos(angle), size * sin(angle)); }

complex sqrt(const complex &z) { return polar(sqrt(abs(z)), arg(z) / 2); }
complex exp(const complex &z) { return polar(exp(real(z)), imag(z)); }
complex log(const complex &z) { return complex(log(abs(z)), arg(z)); }
complex log10(const complex &z) { return log(z) * M_LOG10E; }
complex pow(const complex &base, const complex &exponent) { return base == 0 ? base : exp(exponent * log(base)); }
complex pow(const complex &base, double exponent) { return pow(base, complex(exponent)); }
complex pow(double base, const complex &exponent) { return pow(complex(base), exponent); }

complex sinh(const complex &z) { return (exp(z) - exp(-z)) / 2; }
complex cosh(const complex &z) { return (exp(z) + exp(-z)) / 2; }
complex tanh(const complex &z) { return sinh(z) / cosh(z); }

/* The circular functions are the hyperbolic ones, turned by a right angle. */
complex __times_i(const complex &z) { return complex(-imag(z), real(z)); }
complex sin(const complex &z) { return -__times_i(sinh(__times_i(z))); }
complex cos(const complex &z) { return cosh(__times_i(z)); }
complex tan(const complex &z) { return sin(z) / cos(z); }
complex asin(const complex &z) { return -__times_i(log(__times_i(z) + sqrt(1 - z * z))); }
complex acos(const complex &z) { return M_PI_2 - asin(z); }
complex atan(const complex &z) { return __times_i(log((1 - __times_i(z)) / (1 + __times_i(z)))) / 2; }

ostream &operator<<(ostream &stream, const complex &z) { return stream << "(" << real(z) << ", " << imag(z) << ")"; }

/* Takes "(re, im)", "(re)" or "re". */
istream &operator>>(istream &stream, complex &z) {
  double re = 0, im = 0;
  char mark = 0;
  if (!(stream >> mark)) return stream;
  if (mark == '(') {
    stream >> re >> mark;
    if (mark == ',') stream >> im >> mark;
    if (mark != ')') stream.clear(ios::badbit);
  } else {
    stream.putback(mark) >> re;
  }
  if (stream) z = complex(re, im);
  return stream;
}
