/* Reads a number from a stream's buffer, leaving there the first byte that is no part of it. Part of iostream.h. */
#include <_buffer.h>
#include <_digits.h>

class __number_reader {
public:
  /* The bits that the stream's state gains. */
  int state;

  __number_reader(streambuf *source) {
    _source = source;
    state = ios::goodbit;
  }

  /* With no base chosen it is as in C: 010 is eight, and 0x10 sixteen. A number too large wraps round. */
  long whole(long flags) {
    int sign = _sign();
    int base = 10;
    if (flags & ios::hex) {
      base = 16;
    } else if (flags & ios::oct) {
      base = 8;
    } else if (!(flags & ios::dec) && _skip('0')) {
      base = _skip('x') || _skip('X') ? 16 : 8;
      if (base == 8 && _digit(8) < 0) return 0;
    }
    if (_digit(base) < 0) return _refuse(base == 10 ? ios::failbit : ios::badbit);
    long value = 0;
    while (_digit(base) >= 0) value = value * base + _take_digit(base);
    return sign * value;
  }

  long double real() {
    int sign = _sign();
    long double value = 0;
    int digits = 0;
    int exponent = 0;
    for (; _digit(10) >= 0; digits++) value = value * 10 + _take_digit(10);
    if (_skip('.')) {
      for (; _digit(10) >= 0; exponent--) value = value * 10 + _take_digit(10);
    }
    if (digits == 0 && exponent == 0) return _refuse(ios::failbit);
    if (_skip('e') || _skip('E')) {
      exponent += (int)whole(ios::dec);
      if (state != ios::goodbit) return 0;
    }
    return sign * __scale_by_ten(value, exponent);
  }

private:
  streambuf *_source;

  int _skip(char wanted) {
    if (_source->sgetc() != wanted) return 0;
    _source->sbumpc();
    return 1;
  }

  int _sign() {
    if (_skip('-')) return -1;
    _skip('+');
    return 1;
  }

  /* The value of the next byte as a digit, or -1. */
  int _digit(int base) {
    int byte = _source->sgetc();
    int value = -1;
    if (byte >= '0' && byte <= '9') value = byte - '0';
    if (byte >= 'a' && byte <= 'f') value = byte - 'a' + 10;
    if (byte >= 'A' && byte <= 'F') value = byte - 'A' + 10;
    return value < base ? value : -1;
  }

  int _take_digit(int base) {
    int value = _digit(base);
    _source->sbumpc();
    return value;
  }

  int _refuse(int bit_at_end) {
    state = _source->sgetc() == EOF ? ios::eofbit | bit_at_end : ios::failbit;
    return 0;
  }
};
