// Static, const and reference members, friends, nested types, unions, and pointers to members.
#include <stdio.h>
#include <string.h>

class Account;
class Bank { public: int peek(Account &a); static int open; };
class Account {
  static int count;
  static const char *names[];
  const int number;
  int &shared;
  long balance;
  friend int Bank::peek(Account &);
  friend class Auditor;
  friend long total(const Account &a, const Account &b) { return a.balance + b.balance; }
public:
  enum Kind { SAVINGS, CURRENT = 4, LOAN };
  struct Entry { Kind kind; int amount; int twice(); };
  Account(int &s, long b = 10) : number(++count), shared(s), balance(b) {}
  static int made() { return count; }
  const char *name() const { return names[number - 1]; }
  int get() const { return 1; }
  int get() { return 2; }
  Account &add(int n) { this->balance += n; shared++; return *this; }
};
int Account::count;
const char *Account::names[] = { "first", "second" };
int Bank::open = Account::LOAN;
int Account::Entry::twice() { return 2 * amount; }
int Bank::peek(Account &a) { return a.balance; }
class Auditor { public: static int number(Account *a) { return a->number; } };

class Base { public: int x, y; void hello() { printf("hello "); } protected: int z; };
class Hidden : Base { public: Base::x; Base::hello; void set() { x = 1; y = 2; z = 3; } int sum() { return x + y + z; } };

struct Value {
  char tag;
  union { int whole; char bytes[2]; };
  unsigned low : 3, high : 5;
};
static union { long wide; int halves[2]; };

struct First { int a; int f(int n) { return a + n; } virtual int v(int n) { return n; } };
struct Second { int b; int g(int n) { return b * n; } int g() { return -1; } };
struct Both : First, Second { int c; int v(int n) { return c + n; } };
typedef int (Both::*Action)(int);
Action table[] = { &Both::f, &Both::v };

struct student { struct date { int day; } born; char name[6]; } pupils[2] = { { { 3 }, "ann" }, 4, "bob" };
int level = 1;

int main()
{
  int uses = 0;
  Account a(uses), b(uses, 32);
  const Account &fixed = a;
  a.add(1).add(2);
  Bank bank;
  printf("%d %s %s %ld %d %d\n", Account::made(), a.name(), b.name(), total(a, b), bank.peek(a), uses);
  printf("%d %d %d %d\n", fixed.get(), a.get(), Auditor::number(&b), bank.open);
  Account::Entry entry = { Account::CURRENT, 21 };
  printf("%d %d\n", entry.kind, entry.twice());
  Hidden h; h.set(); h.hello(); printf("%d %d\n", h.x, h.sum());
  Value v; v.whole = 0x4142; v.low = 9; v.high = 17; wide = 0x30004L;
  union { int i; unsigned char c; }; i = 258;
  printf("%c %d %d %d %d %d\n", v.bytes[0], v.low, v.high, sizeof v, halves[1], c);
  Both both; both.a = 1; both.b = 2; both.c = 3;
  Both *p = &both;
  int Second::*field = &Second::b;
  int Both::*wider = field;
  p->*wider += 5;
  int (Second::*method)(int) = &Second::g;
  Action action = method, second = table[1];
  printf("%d %d %d %d ", both.*field, (both.*action)(2), (p->*table[0])(10), (p->*second)(10));
  int (First::*virt)(int) = &First::v;
  printf("%d %d %d ", (both.*virt)(1), action == table[0], table[0] == table[0]);
  action = 0;
  printf("%d %d\n", action == 0, field != 0);
  student::date other = pupils[1].born;
  int level = 2;
  { int level = 3; printf("%d %s %d %d\n", other.day, pupils[1].name, level, ::level); }
  class Local { int n; public: Local(int k) { n = k; } int next() { return ++n; } } local(level);
  printf("%d\n", local.next());
  return 0;
}
