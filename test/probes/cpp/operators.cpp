// Operators, conversions, copying, references, and new and delete.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

class Text {
  char *chars;
public:
  Text(const char *s = "");
  Text(const Text &other);
  ~Text();
  Text &operator=(const Text &other);
  Text &operator+=(const Text &other) { return *this = *this + other; }
  friend Text operator+(const Text &a, const Text &b);
  char &operator[](int at) { return chars[at]; }
  operator const char *() const { return chars; }
  int operator!() const { return !*chars; }
  static int alive;
};
int Text::alive;
Text::Text(const char *s) { chars = strcpy(new char[strlen(s) + 1], s); alive++; }
Text::Text(const Text &other) { chars = strcpy(new char[strlen(other) + 1], other); alive++; }
Text::~Text() { delete[] chars; alive--; }
Text &Text::operator=(const Text &other) { char *old = chars; chars = strcpy(new char[strlen(other) + 1], other); delete old; return *this; }
Text operator+(const Text &a, const Text &b) { char both[40]; return strcat(strcpy(both, a), b); }
struct Page { int number; Text lines[2]; char mark[3]; };

struct Node { int value; Node *next; Node(int v, Node *n = 0) : value(v), next(n) {} };
struct Cursor {
  Node *at;
  Node *operator->() { return at; }
  Node &operator*() { return *at; }
  Cursor &operator++() { at = at->next; return *this; }
  operator int() { return at != 0; }
  int operator,(int n) { return n + 100; }
  int operator&() { return 42; }
  int operator()(int a, int b) { return a * b; }
};
struct Pooled {
  long data;
  void *operator new(size_t size) { printf("new%u ", size); return malloc(size); }
  void operator delete(void *p, size_t size) { printf("delete%u ", size); free(p); }
  Pooled() { printf("made "); }
  ~Pooled() { printf("gone "); }
};
void *operator new(size_t, void *place) { return place; }

int &larger(int &a, int &b) { return a > b ? a : b; }
void bump(int &n) { n++; }
void advance(char *&p) { p++; }
int twice(int n) { return 2 * n; }
long twice(long n) { return 3 * n; }
int apply(int (*f)(int), int n = twice(4)) { return f(n); }
int seed() { return 6; }
int computed = seed() * 2, pair[2] = { computed, 1 };
int &alias = computed;
struct Money { long cents; Money(int c) { cents = c; } };
int operator<(Money a, Money b) { return a.cents < b.cents; }

int main()
{
  {
    Text a = "ab", b("cd"), c;
    c = a + b + Text("e"); c += a; c[0] = 'X';
    printf("%s %d %d %d\n", (const char *)c, !c, strlen(c), Text::alive);
    Page p; p.number = 1; p.lines[1] = "two"; strcpy(p.mark, "ok");
    Page q = p, r; r = q; p.lines[1][0] = 'T';
    printf("%s %s %s %d\n", (const char *)p.lines[1], (const char *)r.lines[1], r.mark, Text::alive);
    Text list[4] = { "x", a }; Text *grid = new Text[3];
    printf("%s %d ", (const char *)list[1], Text::alive); delete[] grid;
  }
  printf("%d\n", Text::alive);
  Cursor c = { new Node(1, new Node(2)) };
  printf("%d %d %d ", (c, 1), &c, c(4, 2));
  for (; c; ++c) printf("%d %d ", c->value, (*c).value + c);
  Pooled *pooled = new Pooled; delete pooled;
  long room[2]; pooled = ::new (room) Pooled; pooled->Pooled::~Pooled();
  int *seven = new int(7); char **rows = new char *[2]; rows[1] = "row";
  printf("%d %s\n", *seven, rows[1]);
  int x = 1, y = 2; long wide = 5; char *s = "pq";
  larger(x, y) = 9; bump(x); bump(++x); bump(wide); (x = 4)++; advance(s); alias++;
  printf("%d %d %ld %s %d %d\n", x, y, wide, s, computed, pair[0]);
  long (*longer)(long) = twice;
  printf("%d %d %ld %d\n", apply(twice), apply(&twice, 1), longer(2), Money(3) < 4);
  int word = 0x141; (char)word = 'B';
  printf("%x %c\n", word, *(char *)&(char)word);
  return 0;
}
