// Where the variables of a C++ program lie, as an overrun finds them.
#include <stdio.h>

struct Built { int n; Built() {} };
int seven() { return 7; }

int blank1;
static int own1;
int given = 1;
Built built;
static Built ownBuilt;
int *local1() { static int n; return &n; }
int computed = seven();
static int own2;
int *local2() { static int n; return &n; }
int *localGiven() { static int n = 1; return &n; }
int blank2[300];

#define NAMED(name) {#name, &name}
struct { char *name; void *address; } all[] = {
  NAMED(blank1), NAMED(own1), NAMED(given), NAMED(built), NAMED(ownBuilt), NAMED(*local1()), NAMED(computed),
  NAMED(own2), NAMED(*local2()), NAMED(*localGiven()), NAMED(*blank2),
  {"a string", "text"}
};
const int COUNT = sizeof all / sizeof *all;

int main()
{
  for (int i = 0; i < COUNT; i++) {
    int below = 0;
    for (int j = 0; j < COUNT; j++) below += (unsigned)all[j].address < (unsigned)all[i].address;
    printf("%s %d\n", all[i].name, below);
  }
  return 0;
}
