/* <iostream>: the same streams with the ISO standard's formats and states, and its manipulators. */
#ifndef __ISO_STREAMS
#define __ISO_STREAMS 1
#endif
#include <iostream.h>

typedef ios ios_base;
typedef int streamsize;

ios &__with(ios &stream, long bits) {
  stream.setf(bits);
  return stream;
}

ios &__without(ios &stream, long bits) {
  stream.unsetf(bits);
  return stream;
}

ios &left(ios &stream) { return __with(stream, ios::left); }
ios &right(ios &stream) { return __with(stream, ios::right); }
ios &internal(ios &stream) { return __with(stream, ios::internal); }
ios &fixed(ios &stream) { return __with(stream, ios::fixed); }
ios &scientific(ios &stream) { return __with(stream, ios::scientific); }
ios &showpoint(ios &stream) { return __with(stream, ios::showpoint); }
ios &showpos(ios &stream) { return __with(stream, ios::showpos); }
ios &showbase(ios &stream) { return __with(stream, ios::showbase); }
ios &uppercase(ios &stream) { return __with(stream, ios::uppercase); }
ios &skipws(ios &stream) { return __with(stream, ios::skipws); }
ios &noshowpoint(ios &stream) { return __without(stream, ios::showpoint); }
ios &noshowpos(ios &stream) { return __without(stream, ios::showpos); }
ios &noshowbase(ios &stream) { return __without(stream, ios::showbase); }
ios &nouppercase(ios &stream) { return __without(stream, ios::uppercase); }
ios &noskipws(ios &stream) { return __without(stream, ios::skipws); }
