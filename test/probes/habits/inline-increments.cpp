// The argument of an inline function does every x++ last. One that begins a statement also does every ++x first.
#include <iostream.h>

void real(int v) { cout << v; }
inline void expanded(int v) { real(v); }

#define SHOW(s) x = 4; s; cout << " | " << x << "  " << #s << "\n";

int main() {
  int x, y;
  SHOW(real(x++ + x++ + x++))
  SHOW(expanded(x++ + x++ + x++))
  SHOW(expanded(++x + ++x + ++x))
  SHOW(cout << x++ + x++ + x++)
  SHOW(cout << ++x + ++x + ++x)
  SHOW(cout << x++ * x++ << " " << x)
  SHOW(cout << x << " " << x++ + ++x << " " << x--)
  SHOW(cout << (long)(x++ + x++))
  SHOW(cout << (y = x++ + x++))
  SHOW(cout << x++ + x)
  SHOW(cout << 1.0 * x++ + x++)
  SHOW(cout << "a " << ++x + ++x + ++x)
  SHOW(cout << "a " << ++x * ++x)
  SHOW(cout << "a " << x++ + ++x + ++x)
  SHOW(cout << "a " << ++x + x++)
  SHOW(cout << "a " << x++ + x++)
  SHOW(cout << "a " << x + ++x)
  return 0;
}
