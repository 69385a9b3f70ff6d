/*
 * Reading from a stream. Part of iostream.h.
 *
 * Borland's states are not the later standard's. A number that ends the input does not set `eofbit`, and a stream
 * with only `eofbit` set reads nothing, yet does not fail.
 */
#include <_reader.h>
#include <_ostream.h>

class istream : virtual public ios {
public:
  istream(streambuf *buffer) {
    init(buffer);
    _count = 0;
  }
  virtual ~istream() {}

  /* What comes before each piece of input. With `needed` 0 it is formatted input, which skips white space. */
  int ipfx(int needed = 0) {
    _count = 0;
    if (__ISO_STREAMS && !good()) setstate(failbit);
    if (!good()) return 0;
    if (tie() && (needed == 0 || bp->in_avail() < needed)) tie()->flush();
    if (needed == 0 && (flags() & skipws)) eatwhite();
    return good();
  }
  int ipfx0() { return ipfx(0); }
  int ipfx1() { return ipfx(1); }
  void isfx() {}

  int gcount() { return _count; }
  int sync() { return bp->sync(); }

  int peek() {
    if (!ipfx(1)) return EOF;
    _note_end();
    return bp->sgetc();
  }
  int get() {
    if (!ipfx(1)) return EOF;
    int byte = _take();
    if (__ISO_STREAMS && byte == EOF) setstate(failbit);
    return byte;
  }
  istream &get(char &character) {
    if (!_may_read()) return *this;
    int byte = _take();
    if (byte == EOF) setstate(failbit);
    if (byte != EOF || !__ISO_STREAMS) character = byte;
    return *this;
  }
  istream &get(char *line, int size, char delimiter = '\n') { return _line(line, size, delimiter, 0); }
  istream &getline(char *line, int size, char delimiter = '\n') { return _line(line, size, delimiter, 1); }
  istream &get(streambuf &target, char delimiter = '\n') {
    if (ipfx(1)) _count = _copy(target, (unsigned char)delimiter);
    return *this;
  }
  istream &read(char *bytes, int count) {
    if (!ipfx(1)) return *this;
    _count = bp->sgetn(bytes, count);
    if (_count < count) setstate(eofbit | failbit);
    return *this;
  }
  istream &ignore(int count = 1, int delimiter = EOF) {
    if (!ipfx(1)) return *this;
    while (_count < count) {
      int byte = _take();
      if (byte == EOF || byte == delimiter) break;
    }
    return *this;
  }
  istream &putback(char character) {
    if (!fail()) clear(bp->sputbackc(character) == EOF ? failbit : goodbit);
    return *this;
  }

  istream &get(unsigned char &character) { return get((char &)character); }
  istream &get(unsigned char *line, int size, char delimiter = '\n') { return get((char *)line, size, delimiter); }
  istream &getline(unsigned char *line, int size, char end = '\n') { return getline((char *)line, size, end); }
  istream &read(unsigned char *bytes, int count) { return read((char *)bytes, count); }

  istream &seekg(streampos position) { return _moved(bad() ? EOF : bp->seekpos(position, in)); }
  istream &seekg(streamoff offset, seek_dir from) { return _moved(bad() ? EOF : bp->seekoff(offset, from, in)); }
  streampos tellg() {
    streampos position = bad() ? EOF : bp->seekoff(0, cur, in);
    if (position == EOF) setstate(failbit);
    return position;
  }

  istream &operator>>(char &character) {
    if (ipfx()) character = bp->sbumpc();
    return *this;
  }
  istream &operator>>(unsigned char &character) { return *this >> (char &)character; }

  /* A word. The width, if there is one, is the size of the array. */
  istream &operator>>(char *word) {
    int length = 0;
    if (ipfx()) {
      int size = width(0);
      while (length != size - 1 && _look() != EOF && !_is_space(_look())) word[length++] = bp->sbumpc();
      if (length == 0 && eof()) setstate(failbit);
    }
    word[length] = 0;
    return *this;
  }
  inline istream &operator>>(unsigned char *word) { return *this >> (char *)word; }

  /* What is not a number leaves a long or a long double at 0, and a variable of any other type as it was. */
  istream &operator>>(long &value) {
    if (!ipfx()) return *this;
    __number_reader reader(bp);
    value = reader.whole(flags());
    setstate(reader.state);
    _note_end();
    return *this;
  }
  istream &operator>>(unsigned long &value) {
    long wide;
    if (_has_read(wide)) value = wide;
    return *this;
  }
  istream &operator>>(int &value) {
    long wide;
    if (_has_read(wide)) value = (int)wide;
    return *this;
  }
  istream &operator>>(unsigned &value) { return *this >> (int &)value; }
  istream &operator>>(short &value) { return *this >> (int &)value; }
  istream &operator>>(unsigned short &value) { return *this >> (int &)value; }

  istream &operator>>(long double &value) {
    if (!ipfx()) return *this;
    __number_reader reader(bp);
    value = reader.real();
    setstate(reader.state);
    _note_end();
    return *this;
  }
  istream &operator>>(double &value) {
    long double wide;
    if (_has_read(wide)) value = wide;
    return *this;
  }
  istream &operator>>(float &value) {
    long double wide;
    if (_has_read(wide)) value = wide;
    return *this;
  }

  istream &operator>>(streambuf *target) {
    if (ipfx()) _copy(*target, EOF);
    return *this;
  }
  inline istream &operator>>(istream &(*manipulator)(istream &)) { return manipulator(*this); }
  istream &operator>>(ios &(*manipulator)(ios &)) {
    manipulator(*this);
    return *this;
  }

  friend istream &ws(istream &);

protected:
  istream() { _count = 0; }

  void eatwhite() {
    while (_is_space(_look())) _take();
    if (eof()) setstate(failbit);
  }

private:
  int _count;

  static int _is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

  int _look() {
    int byte = bp->sgetc();
    if (byte == EOF) setstate(eofbit);
    return byte;
  }

  int _take() {
    if (_look() == EOF) return EOF;
    _count++;
    return bp->sbumpc();
  }

  /* The standard's streams notice the end as soon as they look at it. */
  void _note_end() {
    if (__ISO_STREAMS) _look();
  }

  int _has_read(long &value) {
    int was_good = good();
    return !(*this >> value).fail() && was_good;
  }
  int _has_read(long double &value) {
    int was_good = good();
    return !(*this >> value).fail() && was_good;
  }

  int _may_read() {
    if (__BORLAND_STREAMS && !good()) setstate(failbit);
    return ipfx(1);
  }

  /* When the array is full Borland's stops at once, and leaves even a delimiter that comes next. */
  istream &_line(char *line, int size, char delimiter, int takes_delimiter) {
    int length = 0;
    if (_may_read()) {
      int end = (unsigned char)delimiter;
      while (length < size - 1 && _look() != EOF && _look() != end) line[length++] = _take();
      int looks_on = length < size - 1 || __ISO_STREAMS;
      if (takes_delimiter && looks_on && !eof() && _look() == end) _take();
      if (_count == 0 && eof()) setstate(failbit);
    }
    line[length] = 0;
    return *this;
  }

  int _copy(streambuf &target, int delimiter) {
    for (int count = 0; _look() != EOF && _look() != delimiter; count++) {
      if (target.sputc(_look()) == EOF) {
        setstate(failbit);
        break;
      }
      bp->sbumpc();
    }
    return count;
  }

  istream &_moved(streampos position) {
    if (position == EOF) setstate(failbit);
    else if (__ISO_STREAMS) clear(rdstate() & ~eofbit);
    return *this;
  }
};

istream &ws(istream &stream) {
  if (stream.ipfx(1)) stream.eatwhite();
  return stream;
}
