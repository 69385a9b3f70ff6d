/* constream.h: streams that write through conio.h. Each has its own window, cursor and colours. */
#include <conio.h>
#include <iomanip.h>
#include <iostream.h>

class conbuf : public streambuf {
public:
  conbuf() {
    gettextinfo(&_saved);
    _older = _newest;
    _newest = this;
  }
  ~conbuf() {
    conbuf **link = &_newest;
    while (*link != this) link = &(*link)->_older;
    *link = _older;
    if (_active == this) _active = 0;
  }

  void clreol() { _activate(); ::clreol(); }
  void clrscr() { _activate(); ::clrscr(); }
  void delline() { _activate(); ::delline(); }
  void insline() { _activate(); ::insline(); }
  void highvideo() { _activate(); ::highvideo(); }
  void lowvideo() { _activate(); ::lowvideo(); }
  void normvideo() { _activate(); ::normvideo(); }
  void gotoxy(int x, int y) { _activate(); ::gotoxy(x, y); }
  int wherex() { _activate(); return ::wherex(); }
  int wherey() { _activate(); return ::wherey(); }
  void textattr(int attribute) { _activate(); ::textattr(attribute); }
  void textbackground(int colour) { _activate(); ::textbackground(colour); }
  void textcolor(int colour) { _activate(); ::textcolor(colour); }
  void setcursortype(int type) { _activate(); ::_setcursortype(type); }
  void window(int left, int top, int right, int bottom) { _activate(); ::window(left, top, right, bottom); }
  static void textmode(int mode) { ::textmode(mode); }

  virtual int overflow(int byte = EOF) {
    _activate();
    if (byte == '\n') putch('\r');
    if (byte != EOF) putch(byte);
    return 0;
  }

  /* A manipulator does nothing to a stream that has another kind of buffer. */
  static conbuf *_of(ios &stream) {
    conbuf *buffer = _newest;
    while (buffer && buffer != stream.rdbuf()) buffer = buffer->_older;
    return buffer;
  }

private:
  static conbuf *_newest, *_active;
  conbuf *_older;
  text_info _saved;

  /* conio.h has one window, so the streams take turns. */
  void _activate() {
    if (_active == this) return;
    if (_active) gettextinfo(&_active->_saved);
    _active = this;
    ::window(_saved.winleft, _saved.wintop, _saved.winright, _saved.winbottom);
    ::gotoxy(_saved.curx, _saved.cury);
    ::textattr(_saved.attribute);
  }
};

conbuf *conbuf::_newest;
conbuf *conbuf::_active;

class constream : public ostream {
public:
  constream() : ostream(&_buffer) {}
  conbuf *rdbuf() { return &_buffer; }
  void clrscr() { _buffer.clrscr(); }
  void window(int left, int top, int right, int bottom) { _buffer.window(left, top, right, bottom); }
  void textmode(int mode) { conbuf::textmode(mode); }

private:
  conbuf _buffer;
};

ostream &__tell_console(ostream &stream, void (conbuf::*action)()) {
  conbuf *buffer = conbuf::_of(stream);
  if (buffer) (buffer->*action)();
  return stream;
}

ostream &clreol(ostream &stream) { return __tell_console(stream, &conbuf::clreol); }
ostream &delline(ostream &stream) { return __tell_console(stream, &conbuf::delline); }
ostream &insline(ostream &stream) { return __tell_console(stream, &conbuf::insline); }
ostream &highvideo(ostream &stream) { return __tell_console(stream, &conbuf::highvideo); }
ostream &lowvideo(ostream &stream) { return __tell_console(stream, &conbuf::lowvideo); }
ostream &normvideo(ostream &stream) { return __tell_console(stream, &conbuf::normvideo); }

void __set_console(ios &stream, void (conbuf::*setter)(int), long value) {
  conbuf *buffer = conbuf::_of(stream);
  if (buffer) (buffer->*setter)((int)value);
}

void __change_attribute(ios &stream, long value) { __set_console(stream, &conbuf::textattr, value); }
void __change_background(ios &stream, long value) { __set_console(stream, &conbuf::textbackground, value); }
void __change_colour(ios &stream, long value) { __set_console(stream, &conbuf::textcolor, value); }
void __change_cursor(ios &stream, long value) { __set_console(stream, &conbuf::setcursortype, value); }

/* The column is in the high word, and the row in the low. */
void __change_place(ios &stream, long place) {
  conbuf *buffer = conbuf::_of(stream);
  if (buffer) buffer->gotoxy((int)(place >> 16), (int)place);
}

__setting setattr(int attribute) { return __setting(__change_attribute, attribute); }
__setting setbk(int colour) { return __setting(__change_background, colour); }
__setting setclr(int colour) { return __setting(__change_colour, colour); }
__setting setcrsrtype(int type) { return __setting(__change_cursor, type); }
__setting setxy(int x, int y) { return __setting(__change_place, (long)x << 16 | (unsigned)y); }
