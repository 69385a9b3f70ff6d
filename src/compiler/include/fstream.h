/* Streams on files. */
#include <iostream.h>

class fstreambase : virtual public ios {
public:
  fstreambase() { init(&_file); }
  fstreambase(int handle) : _file(handle) { init(&_file); }
  fstreambase(int handle, char *area, int length) : _file(handle, area, length) { init(&_file); }
  fstreambase(const char *name, int mode, int protection = filebuf::openprot) {
    init(&_file);
    open(name, mode, protection);
  }
  virtual ~fstreambase() {}

  /* An `open` or a `close` that works clears the state, so one stream can serve file after file. */
  void open(const char *name, int mode, int protection = filebuf::openprot) {
    if (_file.is_open()) clear(failbit);
    else if (_file.open(name, mode, protection)) clear();
    else clear(__ISO_STREAMS ? failbit : badbit);
  }
  void close() {
    if (_file.close()) clear();
    else setstate(failbit);
  }
  void attach(int handle) {
    if (_file.attach(handle)) clear();
    else setstate(failbit);
  }
  void setbuf(char *area, int length) {
    if (_file.setbuf(area, length)) clear();
    else setstate(failbit);
  }
  int is_open() { return _file.is_open(); }
  filebuf *rdbuf() { return &_file; }

private:
  filebuf _file;
};

class ifstream : public fstreambase, public istream {
public:
  ifstream() {}
  ifstream(int handle) : fstreambase(handle) {}
  ifstream(int handle, char *area, int length) : fstreambase(handle, area, length) {}
  ifstream(const char *name, int mode = in, int protection = filebuf::openprot) { open(name, mode, protection); }

  void open(const char *name, int mode = in, int protection = filebuf::openprot) {
    fstreambase::open(name, mode | in, protection);
  }
  filebuf *rdbuf() { return fstreambase::rdbuf(); }
};

class ofstream : public fstreambase, public ostream {
public:
  ofstream() {}
  ofstream(int handle) : fstreambase(handle) {}
  ofstream(int handle, char *area, int length) : fstreambase(handle, area, length) {}
  ofstream(const char *name, int mode = out, int protection = filebuf::openprot) { open(name, mode, protection); }

  void open(const char *name, int mode = out, int protection = filebuf::openprot) {
    fstreambase::open(name, mode | out, protection);
  }
  filebuf *rdbuf() { return fstreambase::rdbuf(); }
};

class fstream : public fstreambase, public iostream {
public:
  fstream() {}
  fstream(int handle) : fstreambase(handle) {}
  fstream(int handle, char *area, int length) : fstreambase(handle, area, length) {}
  fstream(const char *name, int mode = in | out, int protection = filebuf::openprot) { open(name, mode, protection); }

  void open(const char *name, int mode = in | out, int protection = filebuf::openprot) {
    fstreambase::open(name, mode, protection);
  }
  filebuf *rdbuf() { return fstreambase::rdbuf(); }
};
