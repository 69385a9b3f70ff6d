/* Manipulators that take an argument, as in `cout << setw(6) << n`. */
#include <iostream.h>

/* A change to a stream's settings, held until it reaches the stream. */
class __setting {
public:
  __setting(void (*change)(ios &, long), long value) {
    _change = change;
    _value = value;
  }
  void apply(ios &stream) const { _change(stream, _value); }

private:
  void (*_change)(ios &, long);
  long _value;
};

inline ostream &operator<<(ostream &stream, const __setting &setting) {
  setting.apply(stream);
  return stream;
}

inline istream &operator>>(istream &stream, const __setting &setting) {
  setting.apply(stream);
  return stream;
}

void __change_width(ios &stream, long columns) { stream.width((int)columns); }
void __change_precision(ios &stream, long digits) { stream.precision((int)digits); }
void __change_fill(ios &stream, long padding) { stream.fill((char)padding); }
void __set_flags(ios &stream, long bits) { stream.setf(bits); }
void __reset_flags(ios &stream, long bits) { stream.unsetf(bits); }

void __change_base(ios &stream, long base) {
  stream.unsetf(ios::basefield);
  if (base == 8) stream.setf(ios::oct);
  if (base == 10) stream.setf(ios::dec);
  if (base == 16) stream.setf(ios::hex);
}

__setting setw(int columns) { return __setting(__change_width, columns); }
__setting setprecision(int digits) { return __setting(__change_precision, digits); }
__setting setfill(int padding) { return __setting(__change_fill, padding); }
__setting setbase(int base) { return __setting(__change_base, base); }
__setting setiosflags(long bits) { return __setting(__set_flags, bits); }
__setting resetiosflags(long bits) { return __setting(__reset_flags, bits); }
