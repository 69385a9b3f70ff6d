// What Turbo C++ makes of declarations that are old, short of a type, or could be expressions.
#include <iostream.h>
overload show;
void show(int value) { cout << "int " << value << endl; }
void show(char *text) { cout << "text " << text << endl; }

int x = 8, y = 9;
void move(x, y, step) { show(x + y + step); }
void scale(x) long x; { cout << x * 100000L << endl; }

struct Part {
  int size;
  Part() { show("no argument"); }
  Part(int given) { show(given); }
  void again() { size = 3; Part(size); }
};

int main() {
  move(1, 2, 3);
  scale(2L);
  Part(x);
  Part fresh;
  fresh.again();
  { int(x); x = 1; }
  show(x);
  int *row = new[3];
  int *one = new;
  row[2] = *one = 5;
  show(row[2] + *one);
  short float small = 1.5;
  show(sizeof small);
  return 0;
}
