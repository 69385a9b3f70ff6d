/* What every stream has: its state, its format settings and its buffer. Part of iostream.h. */
#include <mem.h>

#define EOF (-1)

/* <iostream> sets this to 1. Source that includes it was written for the ISO standard's formats and states. */
#ifndef __ISO_STREAMS
#define __ISO_STREAMS 0
#endif

/*
 * Borland C++ 3.1 has three of the later rules: a character fills its field, reading on after the end fails, and a
 * file is written where it was last read.
 */
#ifdef __BORLANDC__
#define __BORLAND_STREAMS 1
#else
#define __BORLAND_STREAMS 0
#endif

typedef long streampos;
typedef long streamoff;

class streambuf;
class ostream;

class ios {
public:
  enum io_state { goodbit = 0, eofbit = 1, failbit = 2, badbit = 4, hardfail = 0x80 };
  enum open_mode { in = 1, out = 2, ate = 4, app = 8, trunc = 0x10, nocreate = 0x20, noreplace = 0x40, binary = 0x80 };
  enum seek_dir { beg = 0, cur = 1, end = 2 };
  enum {
    skipws = 1, left = 2, right = 4, internal = 8, dec = 0x10, oct = 0x20, hex = 0x40, showbase = 0x80,
    showpoint = 0x100, uppercase = 0x200, showpos = 0x400, scientific = 0x800, fixed = 0x1000,
    unitbuf = 0x2000, stdio = 0x4000
  };
  static const long basefield;
  static const long adjustfield;
  static const long floatfield;

  ios(streambuf *buffer) { init(buffer); }
  virtual ~ios() { delete _words; }

  int rdstate() { return state; }
  int good() { return state == goodbit; }
  int eof() { return state & eofbit; }
  int fail() { return state & (failbit | badbit | hardfail); }
  int bad() { return state & (badbit | hardfail); }
  operator void *() { return fail() ? 0 : this; }
  int operator!() { return fail(); }
  /* Nothing clears a hard failure. */
  void clear(int bits = goodbit) { state = (bits & 0xff) | (state & hardfail); }

  long flags() { return _flags; }
  long flags(long bits) {
    long old = _flags;
    _flags = bits;
    return old;
  }
  long setf(long bits, long field) { return flags((_flags & ~field) | (bits & field)); }
  /* Choosing one base, alignment or notation switches the others off. */
  long setf(long bits) {
    long field = bits;
    if (bits & basefield) field |= basefield;
    if (bits & adjustfield) field |= adjustfield;
    if (bits & floatfield) field |= floatfield;
    return setf(bits, field);
  }
  long unsetf(long bits) { return setf(0, bits); }

  int width() { return _width; }
  int width(int columns) {
    int old = _width;
    _width = columns;
    return old;
  }
  int precision() { return _precision; }
  int precision(int digits) {
    int old = _precision;
    _precision = digits;
    return old;
  }
  char fill() { return _fill; }
  char fill(char padding) {
    char old = _fill;
    _fill = padding;
    return old;
  }

  /* A tied stream is flushed before this one waits or writes, which is how a prompt appears before its answer. */
  ostream *tie() { return _tie; }
  ostream *tie(ostream *tied) {
    ostream *old = _tie;
    _tie = tied;
    return old;
  }
  streambuf *rdbuf() { return bp; }
  /* The console's streams and stdio both write at once, so they are always in step. */
  static void sync_with_stdio(int = 1) {}

  /* Flags and words for a program's own manipulators. */
  static long bitalloc() { return _last_bit <<= 1; }
  static int xalloc() { return ++_last_word; }
  long &iword(int index) {
    if (index >= _word_count) _grow_words(index + 1);
    return _words[index];
  }
  void *&pword(int index) { return *(void **)&iword(index); }

protected:
  streambuf *bp;
  int state;

  ios() { init(0); }
  void init(streambuf *buffer) {
    bp = buffer;
    state = goodbit;
    _tie = 0;
    _flags = __ISO_STREAMS ? skipws | dec : skipws;
    _precision = __ISO_STREAMS ? 6 : 0;
    _width = 0;
    _fill = ' ';
    _words = 0;
    _word_count = 0;
  }
  void setstate(int bits) { state |= bits; }

private:
  ostream *_tie;
  long _flags;
  int _precision;
  int _width;
  int _fill;
  long *_words;
  int _word_count;
  /* Streams have Borland's sizes, since programs write objects that hold one to files. */
  char _spare[12];
  static long _last_bit;
  static int _last_word;

  void _grow_words(int count) {
    long *larger = new long[count];
    for (int at = 0; at < count; at++) larger[at] = at < _word_count ? _words[at] : 0;
    delete _words;
    _words = larger;
    _word_count = count;
  }

  /* A stream cannot be copied: pass it by reference. */
  ios(ios &);
  void operator=(ios &);
};

const long ios::basefield = ios::dec | ios::oct | ios::hex;
const long ios::adjustfield = ios::left | ios::right | ios::internal;
const long ios::floatfield = ios::scientific | ios::fixed;
long ios::_last_bit = 0x10000L;
int ios::_last_word = 0;

typedef ios::seek_dir seek_dir;

ios &dec(ios &stream) {
  stream.setf(ios::dec);
  return stream;
}

ios &hex(ios &stream) {
  stream.setf(ios::hex);
  return stream;
}

ios &oct(ios &stream) {
  stream.setf(ios::oct);
  return stream;
}
