/* Where Turbo C converts otherwise than ANSI C says. */
#include <stdio.h>
#include <dos.h>

#define INT(e) printf("%s = %d\n", #e, e)
#define LONG(e) printf("%s = %ld\n", #e, (long)(e))

int main(void)
{
    int i = -1, n = 33;
    long l = -1;
    char c = -56;
    unsigned char u = 200;
    double tenth = 0.1;
    struct { int s : 5; } b;
    char far *p = MK_FP(0x1234, 0xFFF0);
    char huge *h = (char huge *)p;

    INT(i < 2U); INT(i < 32768U); INT(i < 2UL); INT(l < 2UL); INT(-1 < 2U); INT(c < 200U);
    INT(u > c); INT(u & c); INT(~u); INT(n ? c : u); INT(u + c); INT(u == -56);
    i = 15; INT(i -= 0.5); INT(i += 1.9); INT(i /= 2.5);
    LONG(1L << n); LONG(l >> n); INT(1 << n);
    b.s = -3; INT(b.s *= 3); INT(b.s);
    printf("%.10f\n", (float)tenth);
    printf("%Fp %Fp\n", p + 0x20, h + 0x20);
    INT(sizeof(p - p)); INT('');
    return 0;
}
