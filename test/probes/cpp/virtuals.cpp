// Virtual functions through every kind of base, and while an object is being built and destroyed.
#include <stdio.h>

struct Top {
  int top;
  Top(int n = 1) : top(n) { printf("Top%d ", n); }
  virtual ~Top() { printf("~Top "); }
  virtual void who() { printf("top%d ", top); }
  virtual int sum(int a, long b) { return a + b; }
};
void ask(Top *p) { p->who(); }

struct Left : virtual Top {
  int left;
  Left();
  ~Left();
  void who() { printf("left%d ", left); }
};
Left::Left() : Top(2), left(20) { ask(this); }
Left::~Left() { printf("~Left "); }

struct Right : virtual public Top {
  long right;
  Right() : right(30) { printf("Right "); }
  int sum(int a, long b) { return a + b + right; }
  virtual void own() { printf("own%ld ", right); }
};
struct Diamond : Left, Right {
  char pad[5];
  Diamond() : Top(4) { who(); }
  ~Diamond() { printf("~Diamond "); }
  void own() { printf("diamond "); Right::own(); }
};

struct Plain { int plain; };
struct Face { virtual void show() = 0; virtual ~Face() { printf("~Face "); } };
struct Other { int other; virtual void show() { printf("other "); } virtual void more() { printf("more "); } };
struct Mixed : Plain, Other, Face {
  int n;
  Mixed(int k) { n = k; plain = 7; other = 8; }
  void show() { printf("mixed%d ", n); }
  ~Mixed() { printf("~Mixed%d ", n); }
};
struct Deeper : Mixed { Deeper() : Mixed(6) {} void more() { printf("deeper%d ", n); } };

struct Half : Face { virtual void half() = 0; void show() { half(); } };
struct Whole : Half { void half() { printf("whole "); } };
struct Pure { virtual void f() = 0; };
void Pure::f() { printf("pure "); }
struct Impure : Pure { void f() { Pure::f(); } };

int main()
{
  { Diamond d; Top &t = d; t.who(); printf("%d ", t.sum(1, 2)); Right *r = &d; r->own(); r->who(); }
  puts("");
  Top *top = new Diamond; delete top; puts("");
  Mixed *m = new Mixed(5);
  Face *face = m; Other *other = m; Plain *plain = m;
  face->show(); other->show(); other->more();
  printf("%d %d %d %d ", plain->plain, face == m, (Mixed *)face == m, ((Mixed &)*other).n);
  delete face; puts("");
  m = 0; face = m; printf("%d %d\n", face == 0, (Mixed *)face == 0);
  { Deeper d; other = &d; other->more(); other->show(); Other sliced = d; other = &sliced; other->show(); *other = d; other->more(); }
  puts("");
  { Whole w; face = &w; face->show(); Impure i; Pure *p = &i; p->f(); } puts("");
  printf("%d %d %d %d %d\n", sizeof(Left), sizeof(Right), sizeof(Diamond), sizeof(Mixed), sizeof(Deeper));
  return 0;
}
