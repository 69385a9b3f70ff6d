/* Streams on an array of characters. DOS cuts the name strstream.h to this one. */
#include <iostream.h>

class strstreambuf : public streambuf {
public:
  /* Without an array, the buffer makes its own, which grows. */
  strstreambuf(int first_size = 0) {
    _begin(1);
    _first_size = first_size;
  }
  /* A size of 0 means up to the string's end. What lies before `put_start` is to be read, and the rest written. */
  strstreambuf(char *area, int size, char *put_start = 0) {
    _begin(0);
    if (size == 0) size = _length_of(area);
    if (size < 0) size = ENDLESS;
    setb(area, area + size);
    setg(area, area, put_start ? put_start : ebuf());
    if (put_start) setp(put_start, ebuf());
  }
  ~strstreambuf() {
    if (_grows && !_frozen) delete base();
  }

  /* An array that has been handed out is the program's to delete, and grows no more. */
  void freeze(int frozen = 1) { _frozen = frozen; }
  char *str() {
    freeze();
    return base();
  }

  int underflow() {
    if (pptr() > egptr()) setg(eback(), gptr(), pptr());
    return in_avail() ? (unsigned char)*gptr() : EOF;
  }

  int overflow(int byte = EOF) {
    if (byte == EOF) return 0;
    return _grows && !_frozen && doallocate() != EOF ? sputc(byte) : EOF;
  }

  int sync() { return 0; }

  streampos seekoff(streamoff offset, seek_dir from, int mode = ios::in | ios::out) {
    underflow();
    char *origin = base();
    if (from == ios::cur) origin = mode & ios::in ? gptr() : pptr();
    if (from == ios::end) origin = mode & ios::in ? egptr() : epptr();
    long position = (origin - base()) + offset;
    if (position < 0 || position > blen()) return EOF;
    if (from == ios::cur && offset == 0) return position;
    char *next = base() + (int)position;
    if (mode & ios::in) setg(base(), next, next > egptr() ? next : egptr());
    if (mode & ios::out) setp(next, epptr());
    return position;
  }

  static int _length_of(const char *text) {
    int length = 0;
    while (text[length]) length++;
    return length;
  }

protected:
  int doallocate() {
    int old_size = blen();
    int size = old_size + (old_size > _first_size ? old_size : _first_size) + STEP;
    char *area = size > 0 ? new char[size] : 0;
    if (!area) return EOF;
    char *old = base();
    int waiting = out_waiting();
    memcpy(area, old, old_size);
    setg(area, area + (int)(gptr() - old), area + (int)(egptr() - old));
    setp(area + (int)(pbase() - old), area + size);
    pbump(waiting);
    setb(area, area + size);
    delete old;
    return 1;
  }

private:
  enum { STEP = 64, ENDLESS = 0x7fff };
  int _grows;
  int _frozen;
  int _first_size;
  int _spare;

  void _begin(int grows) {
    _grows = grows;
    _frozen = 0;
    _first_size = 0;
  }
};

class strstreambase : virtual public ios {
public:
  strstreambuf *rdbuf() { return &_text; }

protected:
  strstreambase() { init(&_text); }
  strstreambase(char *area, int size, char *put_start) : _text(area, size, put_start) { init(&_text); }
  virtual ~strstreambase() {}

  /* With `app` or `ate`, writing starts at the end of the string that the array holds. */
  static char *_put_start(char *area, int mode) {
    return mode & (app | ate) ? area + strstreambuf::_length_of(area) : area;
  }

private:
  strstreambuf _text;
};

class istrstream : public strstreambase, public istream {
public:
  istrstream(const char *text, int size = 0) : strstreambase((char *)text, size, 0) {}
};

class ostrstream : public strstreambase, public ostream {
public:
  ostrstream() {}
  ostrstream(char *area, int size, int mode = out) : strstreambase(area, size, _put_start(area, mode)) {}

  char *str() { return strstreambase::rdbuf()->str(); }
  int pcount() { return strstreambase::rdbuf()->out_waiting(); }
};

class strstream : public strstreambase, public iostream {
public:
  strstream() {}
  strstream(char *area, int size, int mode) : strstreambase(area, size, _put_start(area, mode)) {}

  char *str() { return strstreambase::rdbuf()->str(); }
};
