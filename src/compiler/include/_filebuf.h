/*
 * The buffer of a file or of the console, on a DOS handle. Part of iostream.h and fstream.h.
 *
 * It reads or writes, never both at once. As in Borland's, a write that follows a read without a seek goes where DOS
 * stands, which is after all that was read ahead.
 */
#include <_buffer.h>
#include <fcntl.h>
#include <io.h>

class filebuf : public streambuf {
public:
  static const int openprot;

  filebuf() { _use(EOF, 0, 0); }
  filebuf(int handle) { _use(handle, ios::in | ios::out, 0); }
  filebuf(int handle, char *area, int length) {
    _use(handle, ios::in | ios::out, 0);
    streambuf::setbuf(area, length);
  }
  ~filebuf() {
    if (_owns_handle) close();
    else _write_out();
  }

  int is_open() { return _handle != EOF; }
  int fd() { return _handle; }

  filebuf *open(const char *name, int mode, int = openprot) {
    if (mode & ios::app) mode |= ios::out;
    if (is_open() || !(mode & (ios::in | ios::out))) return 0;
    int handle = ::open(name, _open_flags(mode), openprot);
    if (handle < 0) return 0;
    _use(handle, mode, 1);
    if (mode & ios::ate) ::lseek(handle, 0, ios::end);
    return this;
  }

  filebuf *attach(int handle) {
    if (is_open()) return 0;
    _use(handle, ios::in | ios::out, 0);
    return this;
  }

  filebuf *close() {
    if (!is_open()) return 0;
    int written = _write_out();
    int closed = ::close(_handle) == 0;
    _use(EOF, 0, 0);
    return written && closed ? this : 0;
  }

  int underflow() {
    if (in_avail()) return (unsigned char)*gptr();
    if (!(_mode & ios::in) || !_write_out()) return EOF;
    setp(0, 0);
    int buffered = _has_area();
    char *start = buffered ? base() : _lookahead;
    char *next = start + PUTBACK;
    int count = ::read(_handle, next, buffered ? blen() - PUTBACK : 1);
    if (count < 0) return EOF;
    setg(start, next, next + count);
    return count > 0 ? (unsigned char)*next : EOF;
  }

  int overflow(int byte = EOF) {
    if (!(_mode & ios::out) || !_write_out()) return EOF;
    if (__BORLAND_STREAMS && sync() == EOF) return EOF;
    setg(0, 0, 0);
    if (_has_area()) setp(base() + PUTBACK, ebuf());
    if (byte == EOF) return 1;
    if (pptr()) return sputc(byte);
    char alone = byte;
    return ::write(_handle, &alone, 1) == 1 ? byte : EOF;
  }

  int pbackfail(int byte) {
    if (gptr() || !(_mode & ios::in) || !_write_out()) return EOF;
    setp(0, 0);
    setg(_lookahead, _lookahead + PUTBACK, _lookahead + PUTBACK);
    return sputbackc(byte);
  }

  /* Writes what waits, and gives back to DOS what was read ahead. */
  int sync() {
    if (!is_open() || !_write_out()) return EOF;
    long ahead = _read_ahead();
    setg(0, 0, 0);
    if (ahead == 0 || ::isatty(_handle)) return 0;
    return ::lseek(_handle, -ahead, ios::cur) == EOF ? EOF : 0;
  }

  streampos seekoff(streamoff offset, seek_dir from, int = ios::in | ios::out) {
    if (!is_open() || !_write_out()) return EOF;
    if (from == ios::cur) offset -= _read_ahead();
    setg(0, 0, 0);
    setp(0, 0);
    return ::lseek(_handle, offset, from);
  }

  streambuf *setbuf(char *area, int length) {
    return is_open() && base() ? 0 : streambuf::setbuf(area, length);
  }

protected:
  int doallocate() { return _allocate(PUTBACK + BLOCK); }

private:
  enum { BLOCK = 512, PUTBACK = 4 };
  int _handle;
  int _mode;
  int _owns_handle;
  char _lookahead[2 * PUTBACK];

  void _use(int handle, int mode, int owned) {
    _handle = handle;
    _mode = mode;
    _owns_handle = owned;
    setg(0, 0, 0);
    setp(0, 0);
  }

  int _has_area() {
    allocate();
    return blen() > PUTBACK;
  }

  static int _open_flags(int mode) {
    int flags = mode & ios::binary ? O_BINARY : O_TEXT;
    if (!(mode & ios::out)) return flags | O_RDONLY;
    flags |= mode & ios::in ? O_RDWR : O_WRONLY;
    if (mode & ios::app) flags |= O_APPEND;
    int keeps_contents = mode & (ios::in | ios::ate | ios::app);
    if (!keeps_contents || (mode & ios::trunc)) flags |= O_TRUNC;
    if (mode & ios::nocreate) return flags;
    if (__ISO_STREAMS && (mode & ios::in) && !(mode & (ios::app | ios::trunc))) return flags;
    return flags | O_CREAT | (mode & ios::noreplace ? O_EXCL : 0);
  }

  /* False if DOS did not take it all. */
  int _write_out() {
    int count = out_waiting();
    setp(pbase(), epptr());
    return count == 0 || ::write(_handle, pbase(), count) == count;
  }

  /* How many of the file's bytes the unread ones stand for. In text, each line feed is taken to have been CR LF. */
  long _read_ahead() {
    long count = in_avail();
    if (_mode & ios::binary) return count;
    for (char *at = gptr(); at < egptr(); at++) {
      if (*at == '\n') count++;
    }
    return count;
  }
};

/* A new file may be read and written. */
const int filebuf::openprot = 0x180;
