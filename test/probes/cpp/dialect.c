/* Where C under Turbo C++ 3.0 differs from Turbo C 2.0. */
#include <stdio.h>

#define W 8
#define W1 "joined"
#define TEXT(x) #x
#define JOIN(a, b) a##b

int main(void)
{
    int i = 15;
    float tenth = 0.1;
    unsigned char u = 200;
    struct { low : 2; high : 3; } bits;

    i -= 0.5;
    bits.high = 5;
    printf("%x %s %s %d %d %d\n", __TURBOC__, TEXT(W), JOIN(W, 1), i, ~u, bits.high);
    printf("%d %d %.12f %d\n", sizeof(tenth * tenth), sizeof(tenth + 1.0), tenth * tenth, sizeof('a'));
    return 0;
}
