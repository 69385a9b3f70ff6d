/* The streams, and the four that stand for the console. */
#include <_filebuf.h>
#include <_istream.h>
#include <_ostream.h>

class iostream : public istream, public ostream {
public:
  iostream(streambuf *buffer) { init(buffer); }
  virtual ~iostream() {}

protected:
  iostream() {}
};

/* These can be pointed at another stream's buffer: `cout = file;`. */
class istream_withassign : public istream {
public:
  istream_withassign() {}
  istream_withassign(streambuf *buffer, ostream *tied) : istream(buffer) { tie(tied); }
  istream_withassign &operator=(istream &other) { return *this = other.rdbuf(); }
  istream_withassign &operator=(streambuf *buffer) {
    init(buffer);
    return *this;
  }
};

class ostream_withassign : public ostream {
public:
  ostream_withassign() {}
  ostream_withassign(streambuf *buffer, ostream *tied, long more_flags) : ostream(buffer) {
    tie(tied);
    setf(more_flags);
  }
  ostream_withassign &operator=(ostream &other) { return *this = other.rdbuf(); }
  ostream_withassign &operator=(streambuf *buffer) {
    init(buffer);
    return *this;
  }
};

class iostream_withassign : public iostream {
public:
  iostream_withassign() {}
  iostream_withassign &operator=(ios &other) { return *this = other.rdbuf(); }
  iostream_withassign &operator=(streambuf *buffer) {
    init(buffer);
    return *this;
  }
};

/* `cin` has a buffer apart from stdin's, so the line's end that `cin >> n` leaves does not reach `gets`. */
filebuf __keyboard(0);
filebuf __screen(1);
filebuf __errors(2);

/* On the screen each piece of output appears at once; into a file it waits in the buffer. */
ostream_withassign cout(&__screen, 0, isatty(1) ? ios::unitbuf : 0);
ostream_withassign cerr(&__errors, &cout, ios::unitbuf);
ostream_withassign clog(&__errors, &cout, 0);
istream_withassign cin(&__keyboard, &cout);
