/*
 * Writing to a stream. Part of iostream.h.
 *
 * The functions marked `inline` are those that Borland's are. It shows: `cout << f() << g()` calls f first if both
 * give an int, and g first if both give a long.
 */
#include <_buffer.h>
#include <_digits.h>
#if __ISO_STREAMS
#include <stdio.h>
#endif

class ostream : virtual public ios {
public:
  ostream(streambuf *buffer) { init(buffer); }
  virtual ~ostream() {}

  /* What comes before and after each piece of formatted output. */
  int opfx() {
    if (fail()) return 0;
    if (tie()) tie()->flush();
    return 1;
  }
  void osfx() {
    if (!fail() && (flags() & unitbuf)) flush();
  }

  ostream &flush() {
    if (bp->sync() == EOF) setstate(badbit);
    return *this;
  }

  /* Borland's `put` and `write` leave their bytes in the buffer until something else flushes it. */
  inline ostream &put(char byte) {
    if (bp->sputc(byte) == EOF) setstate(badbit);
    if (__ISO_STREAMS) osfx();
    return *this;
  }
  ostream &write(const char *bytes, int count) {
    if (opfx()) _send(bytes, count);
    if (__ISO_STREAMS) osfx();
    return *this;
  }
  inline ostream &write(const unsigned char *bytes, int count) { return write((const char *)bytes, count); }

  ostream &seekp(streampos position) {
    if (bad() || bp->seekpos(position, out) == EOF) setstate(failbit);
    return *this;
  }
  ostream &seekp(streamoff offset, seek_dir from) {
    if (bad() || bp->seekoff(offset, from, out) == EOF) setstate(failbit);
    return *this;
  }
  streampos tellp() {
    streampos position = bad() ? EOF : bp->seekoff(0, cur, out);
    if (position == EOF) setstate(failbit);
    return position;
  }

  /* Borland's pads no character, and keeps the width for whatever comes next. */
  ostream &operator<<(char character) {
    if (__BORLAND_STREAMS && !__ISO_STREAMS && (flags() & adjustfield) == internal) width(0);
    if (__ISO_STREAMS || __BORLAND_STREAMS) return _field("", &character, 1);
    if (opfx()) _send(&character, 1);
    osfx();
    return *this;
  }
  inline ostream &operator<<(unsigned char character) { return *this << (char)character; }

  inline ostream &operator<<(const char *text) { return _field("", text, _length_of(text)); }
  inline ostream &operator<<(const unsigned char *text) { return *this << (const char *)text; }

  inline ostream &operator<<(short value) { return *this << (long)value; }
  inline ostream &operator<<(int value) { return *this << (long)value; }
  inline ostream &operator<<(unsigned short value) { return *this << (unsigned long)value; }
  inline ostream &operator<<(unsigned value) { return *this << (unsigned long)value; }
  ostream &operator<<(long value) {
    if (value < 0 && _base() == 10) return _whole(-value, 10, "-");
    return *this << (unsigned long)value;
  }
  ostream &operator<<(unsigned long value) { return _whole(value, _base(), _prefix(value)); }

  inline ostream &operator<<(float value) { return *this << (long double)value; }
  inline ostream &operator<<(double value) { return *this << (long double)value; }
  ostream &operator<<(long double value) {
    const char *sign = value < 0 ? "-" : _plus_sign(value != 0);
    long double size = value < 0 ? -value : value;
    /* DOSBox's coprocessor drops the top of a long double's exponent, which makes -1.5 of a NaN and 1 of infinity. */
    if (size != size) return __ISO_STREAMS ? _field("", "nan", 3) : _real("-", 1.5);
    if (size > 1 && size == size / 2) return __ISO_STREAMS ? _field(sign, "inf", 3) : _real(sign, 1);
    return _real(sign, size);
  }

  /* An address is written with its segment, even a near one. */
  ostream &operator<<(void *pointer) {
    unsigned long address = (unsigned long)pointer;
    if (sizeof pointer == 2) address = (unsigned long)_DS << 16 | (unsigned)address;
    return _whole(address, 16, flags() & uppercase ? "0X" : "0x");
  }

  ostream &operator<<(streambuf *source) {
    if (!opfx()) return *this;
    for (int byte = source->sbumpc(); byte != EOF && !fail(); byte = source->sbumpc()) put(byte);
    osfx();
    return *this;
  }
  inline ostream &operator<<(ostream &(*manipulator)(ostream &)) { return manipulator(*this); }
  ostream &operator<<(ios &(*manipulator)(ios &)) {
    manipulator(*this);
    return *this;
  }

protected:
  ostream() {}

private:
  static int _length_of(const char *text) {
    int length = 0;
    while (text && text[length]) length++;
    return length;
  }

  void _send(const char *bytes, int count) {
    if (count > 0 && bp->sputn(bytes, count) != count) setstate(badbit);
  }

  void _pad(int count) {
    char padding = fill();
    for (; count > 0; count--) _send(&padding, 1);
  }

  /* Writes a value's sign or base and its body, padded to the width, which then goes back to 0. */
  ostream &_field(const char *prefix, const char *body, int length) {
    if (!opfx()) return *this;
    int padding = width(0) - _length_of(prefix) - length;
    int pads_within = (flags() & internal) != 0;
    int pads_after = !pads_within && (flags() & left);
    if (!pads_within && !pads_after) _pad(padding);
    _send(prefix, _length_of(prefix));
    if (pads_within) _pad(padding);
    _send(body, length);
    if (pads_after) _pad(padding);
    osfx();
    return *this;
  }

  int _base() {
    if (flags() & hex) return 16;
    return flags() & oct ? 8 : 10;
  }

  /* Borland's gives zero no sign. */
  const char *_plus_sign(int is_positive) { return (flags() & showpos) && (is_positive || __ISO_STREAMS) ? "+" : ""; }

  const char *_prefix(unsigned long value) {
    if (_base() == 10) return _plus_sign(value != 0);
    if (!(flags() & showbase)) return "";
    if (_base() == 8) return "0";
    return flags() & uppercase ? "0X" : "0x";
  }

  ostream &_whole(unsigned long value, int base, const char *prefix) {
    const char *figures = flags() & uppercase ? "0123456789ABCDEF" : "0123456789abcdef";
    char digits[12];
    int first = sizeof digits;
    do {
      digits[--first] = figures[(int)(value % base)];
      value /= base;
    } while (value != 0);
    return _field(prefix, digits + first, sizeof digits - first);
  }

#if __ISO_STREAMS
  ostream &_real(const char *sign, long double size) {
    char letter = 'g';
    if (flags() & scientific) letter = 'e';
    if (flags() & fixed) letter = 'f';
    else if (flags() & uppercase) letter += 'A' - 'a';
    char format[8];
    char text[__real_text::MAX_LENGTH];
    int digits = precision() < __real_text::MAX_PRECISION ? precision() : __real_text::MAX_PRECISION;
    sprintf(format, flags() & showpoint ? "%%#.*L%c" : "%%.*L%c", letter);
    return _field(sign, text, sprintf(text, format, digits, size));
  }
#else
  ostream &_real(const char *sign, long double size) {
    __real_text digits(size, flags(), precision());
    return _field(sign, digits.text, _length_of(digits.text));
  }
#endif
};

ostream &flush(ostream &stream) { return stream.flush(); }

ostream &endl(ostream &stream) { return (stream << '\n').flush(); }

ostream &ends(ostream &stream) { return stream << '\0'; }
