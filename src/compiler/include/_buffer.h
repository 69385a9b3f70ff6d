/*
 * A stream's buffer. Part of iostream.h. Reading and writing each have an area, and call a virtual function when
 * that is used up:
 *
 *   eback ....... gptr ....... egptr     underflow() fetches more
 *   pbase ....... pptr ....... epptr     overflow() makes room
 */
#include <_ios.h>

class streambuf {
public:
  streambuf() { _start(); }
  streambuf(char *area, int length) {
    _start();
    setb(area, area + length);
  }
  virtual ~streambuf() { setb(0, 0); }

  /* Reading: look at the next byte, take it, or take it and look at the one after. */
  int sgetc() { return _gptr < _egptr ? (unsigned char)*_gptr : underflow(); }
  int sbumpc() {
    int byte = sgetc();
    if (byte != EOF) _gptr++;
    return byte;
  }
  int snextc() { return sbumpc() == EOF ? EOF : sgetc(); }
  void stossc() { sbumpc(); }
  int sgetn(char *bytes, int count) { return do_sgetn(bytes, count); }
  int sputbackc(char byte) {
    if (_gptr <= _eback) return pbackfail(byte);
    *--_gptr = byte;
    return (unsigned char)byte;
  }
  int in_avail() { return _egptr > _gptr ? (int)(_egptr - _gptr) : 0; }

  int sputc(int byte) {
    if (_pptr >= _epptr) return overflow((unsigned char)byte);
    *_pptr++ = byte;
    return (unsigned char)byte;
  }
  int sputn(const char *bytes, int count) { return do_sputn(bytes, count); }
  int out_waiting() { return _pptr ? (int)(_pptr - _pbase) : 0; }

  virtual int do_sgetn(char *bytes, int count) {
    for (int done = 0; done < count; done++) {
      int byte = sbumpc();
      if (byte == EOF) break;
      bytes[done] = byte;
    }
    return done;
  }
  virtual int do_sputn(const char *bytes, int count) {
    for (int done = 0; done < count; done++) {
      if (sputc(bytes[done]) == EOF) break;
    }
    return done;
  }
  virtual int underflow() { return EOF; }
  virtual int overflow(int = EOF) { return EOF; }
  virtual int pbackfail(int) { return EOF; }
  virtual int sync() { return in_avail() || out_waiting() ? EOF : 0; }
  virtual streampos seekoff(streamoff, seek_dir, int = ios::in | ios::out) { return EOF; }
  virtual streampos seekpos(streampos position, int mode = ios::in | ios::out) {
    return seekoff(position, ios::beg, mode);
  }
  /* With no area, the stream is unbuffered. */
  virtual streambuf *setbuf(char *area, int length) {
    _unbuffered = area == 0 || length <= 0;
    if (_unbuffered) setb(0, 0);
    else setb(area, area + length);
    setg(0, 0, 0);
    setp(0, 0);
    return this;
  }

protected:
  char *base() { return _base; }
  char *ebuf() { return _ebuf; }
  int blen() { return (int)(_ebuf - _base); }
  char *eback() { return _eback; }
  char *gptr() { return _gptr; }
  char *egptr() { return _egptr; }
  char *pbase() { return _pbase; }
  char *pptr() { return _pptr; }
  char *epptr() { return _epptr; }
  void gbump(int count) { _gptr += count; }
  void pbump(int count) { _pptr += count; }
  int unbuffered() { return _unbuffered; }
  void unbuffered(int is_unbuffered) { _unbuffered = is_unbuffered != 0; }

  void setg(char *start, char *next, char *end) {
    _eback = start;
    _gptr = next;
    _egptr = end;
  }
  void setp(char *start, char *end) {
    _pbase = start;
    _pptr = start;
    _epptr = end;
  }
  /* An area that the buffer owns is freed with it. */
  void setb(char *start, char *end, int owned = 0) {
    if (_owned) delete _base;
    _base = start;
    _ebuf = end;
    _owned = owned;
  }
  int allocate() { return _base || _unbuffered ? 0 : doallocate(); }
  virtual int doallocate() { return _allocate(512); }
  int _allocate(int length) {
    char *area = new char[length];
    if (!area) return EOF;
    setb(area, area + length, 1);
    return 1;
  }

private:
  char *_base, *_ebuf;
  char *_eback, *_gptr, *_egptr;
  char *_pbase, *_pptr, *_epptr;
  int _owned;
  int _unbuffered;

  void _start() {
    _owned = 0;
    _unbuffered = 0;
    setb(0, 0);
    setg(0, 0, 0);
    setp(0, 0);
  }

  streambuf(streambuf &);
  void operator=(streambuf &);
};
