// Where names are seen and objects end, and what Turbo C++ lets pass.
#include <stdio.h>
#include <time.h>

struct Tag { int n; Tag(int k); ~Tag(); };
Tag::Tag(int k) { n = k; printf("+%d ", n); }
Tag::~Tag() { printf("-%d ", n); }

// A member with a loop is not expanded inline, and is compiled at the end of the file, if it is used.
struct Early {
  void Early::count() { for (int i = 0; i < 2; i++) later(i + further); }
  void unused() { while (1) there is no such statement; }
};
int further = 5;
void later(int n) { printf("%d ", n); }

void cases(int k)
{
  switch (k) {
    case 1: Tag one(1); break;
    case 2: Tag two(2); return;
    default: printf("none ");
  }
  printf(". ");
}
int jumps()
{
  int turns = 0;
  Tag outer(1);
again:
  Tag inner(2 + turns);
  { Tag deep(9); if (++turns < 2) goto again; if (turns) goto out; }
out:
  return inner.n;
}
struct Member { Tag a, b; Member() : b(2), a(1) {} ~Member() { if (a.n) return; printf("never "); } };
struct Heir : Tag { Heir() : (7) {} };

struct time { int hour; };
enum Day { MON, TUE };
const SIZE = 3;
old_style(a, b) int a; char *b; { return a + *b; }
struct Chain { Chain &out(int n); Chain &forgets(int n); };
Chain &Chain::out(int n) { printf("%d ", n); return *this; }
Chain &Chain::forgets(int n) { out(n); }
struct Count { int n; void operator++() { n++; } int get() { return n; } };
int length(char *s) { return *s ? 1 + length(s + 1) : 0; }

main()
{
  Early early; early.count();
  for (int i = 0; i < 2; i++) for (int j = 0; j < 3; j++);
  printf("%d %d\n", i, j);
  cases(1); cases(2); cases(3); puts("");
  printf("=%d\n", jumps());
  { Member m; Heir h; Tag again(3); again.Tag::Tag(4); } puts("");
  struct time now = { time(0) > 0 };
  Day day = 1; day++;
  int cells[SIZE]; unsigned char bytes[] = "abc"; char *none = '\0';
  Chain chain; chain.forgets(1).out(2);
  Count count = { 0 }; count++; const Count fixed = count;
  printf("%d %d %d %d %d %d %d\n", now.hour, day, sizeof cells, old_style(1, "a"), length(bytes), !none, fixed.get());
  return 0;
}
