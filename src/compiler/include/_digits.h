/*
 * A real number as Borland's streams write it, which is not as printf does. Part of iostream.h.
 *
 * The precision counts the digits after the point, in either notation, and zeros at the end are left off. The digits
 * come from plain arithmetic, with its errors: see docs/cpp.md.
 */
#include <_ios.h>

long double __power_of_ten(int exponent) {
  long double power = 1;
  for (; exponent > 0; exponent--) power *= 10;
  return power;
}

/* value × 10^exponent. It divides by a power that is exact, rather than multiply by one that is not. */
long double __scale_by_ten(long double value, int exponent) {
  for (; exponent < -300; exponent += 300) value /= 1e300;
  for (; exponent > 300; exponent -= 300) value *= 1e300;
  return exponent < 0 ? value / __power_of_ten(-exponent) : value * __power_of_ten(exponent);
}

class __real_text {
public:
  enum { MAX_PRECISION = 80, MAX_LENGTH = 400 };
  char text[MAX_LENGTH];

  /* The value must be finite, and not negative. */
  __real_text(long double value, long flags, int precision) {
    if (precision <= 0) precision = 6;
    if (precision > MAX_PRECISION) precision = MAX_PRECISION;
    _length = 0;
    _split(value);
    int fits = _exponent >= -4 && _exponent <= precision;
    int is_fixed = (flags & ios::fixed) || (fits && !(flags & ios::scientific));
    _round(is_fixed ? _exponent + precision : precision);
    _add_digits(is_fixed ? _exponent : 0, precision);
    if (!(flags & ios::showpoint)) _drop_zeros();
    if (!is_fixed) _add_exponent(flags & ios::uppercase ? 'E' : 'e');
    text[_length] = 0;
  }

private:
  long double _mantissa;
  int _exponent;
  int _length;

  /* The exponent is guessed from the binary one, and may be one too low: 123 is taken as 12.3 × 10. */
  void _split(long double value) {
    _mantissa = 0;
    _exponent = 0;
    if (value == 0) return;
    int binary = 0;
    long double rest = value;
    for (; rest >= 2; rest /= 2) binary++;
    for (; rest < 1; rest *= 2) binary--;
    _exponent = (int)(binary * 0.30103);
    _mantissa = __scale_by_ten(value, -_exponent);
    if (_mantissa < 1) {
      _mantissa *= 10;
      _exponent--;
    }
  }

  void _round(int places) {
    if (places >= 0 && _mantissa != 0) _mantissa += __scale_by_ten(5, -places - 1);
    if (_mantissa >= 10) {
      _mantissa /= 10;
      _exponent++;
    }
  }

  char _next_digit() {
    int digit = (int)_mantissa;
    _mantissa = (_mantissa - digit) * 10;
    return '0' + digit;
  }

  /* `first` is the power of ten that the mantissa's first digit stands for. */
  void _add_digits(int first, int precision) {
    for (int place = first > 0 ? first : 0; place >= -precision; place--) {
      text[_length++] = place > first ? '0' : _next_digit();
      if (place == 0) text[_length++] = '.';
    }
  }

  void _drop_zeros() {
    while (text[_length - 1] == '0') _length--;
    if (text[_length - 1] == '.') _length--;
  }

  void _add_exponent(char letter) {
    int size = _exponent < 0 ? -_exponent : _exponent;
    text[_length++] = letter;
    text[_length++] = _exponent < 0 ? '-' : '+';
    if (size >= 100) text[_length++] = '0' + size / 100;
    text[_length++] = '0' + size / 10 % 10;
    text[_length++] = '0' + size % 10;
  }
};
