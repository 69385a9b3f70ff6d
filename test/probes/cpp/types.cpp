// The types of expressions, as overloading sees them.
#include <stdio.h>

#define SHOW(type) void show(type) { printf("%s ", #type); }
SHOW(char) SHOW(unsigned char) SHOW(short) SHOW(int) SHOW(unsigned) SHOW(long) SHOW(float) SHOW(double)
SHOW(char *) SHOW(const char *) SHOW(void *)
struct A {}; struct B : A {}; struct C : B {};
SHOW(A *)
void near_base(A *) { printf("A "); }
void near_base(B *) { printf("B "); }
void which(int &) { printf("variable "); }
void which(const int &) { printf("constant "); }
void rest(int, ...) { printf("dots "); }
void rest(int, double) { printf("double "); }
enum Colour { RED };

int main()
{
  char c = 1; unsigned char u = 1; short s = 1; float x = 1; int a[2]; const int k = 1; const char *text = "";
  show(c & c); show(c | 1); show(c ? 'a' : 'b'); show(c ? c : 1); show(~c); show(-c); show(c++); show(c += 1); puts("");
  show(!c); show(u & u); show(u + u); show((c, c)); show(c << 1); show(s + s); show(s++); show(RED); puts("");
  show(x * x); show(x * 2); show(x * 2.0); show(-x); show(c ? x : 1); show((float)k / 2); puts("");
  show(a + 1 - a); show(sizeof c); show('\200'); show('ab'); show(32768); show(0x8000); show(-32768); puts("");
  show("s"); show(text); show(a); near_base(new C); show(new A); which(a[0]); which(k); rest(1, 2); rest(1, "s"); puts("");
  return 0;
}
