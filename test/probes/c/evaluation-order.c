/* The order of calls and increments within one expression. */
#include <stdio.h>

#define ORDER(e) e; printf(" %s\n", #e)
#define VALUE(e) i = 3; r = e; printf("%s = %d, then %d\n", #e, r, i)

int a[3];
int say(int n) { printf("<%d>", n); return n; }
long say_long(int n) { return say(n); }
double say_real(int n) { return say(n); }
int twice(int n) { return 2 * n; }
forgets_return() { twice(21); }

int main(void)
{
    int i, r;
    long l;

    ORDER(r = say(1) + say(2));
    ORDER(r = say(1) - say(2) * say(3));
    ORDER(r = say(1) * say(2) + say(3) * say(4));
    ORDER(r = say(1) < say(2) + say(3));
    ORDER(l = say_long(1) / say_long(2));
    ORDER(r = say_real(1) < say_real(2));
    ORDER(a[say(1)] += say(2));
    VALUE(i++ + i++ + i++);
    VALUE(++i + ++i + ++i);
    VALUE(i++ * i++);
    VALUE(i-- - --i);
    VALUE(i++ && i == 4);
    VALUE(i + twice(i++));
    i = 3;
    printf("in an argument %d\n", i++ + i++ + i++);
    i = 1;
    { int k = i++ + i++; printf("in an initialiser %d\n", k); }
    i = 12;
    i += i -= i * i;
    printf("%d %d\n", i, forgets_return());
    return 0;
}
