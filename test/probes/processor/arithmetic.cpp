// Each instruction on every pair of awkward numbers, with the carry clear and set: a sum of its results and of the
// flags that the manuals define for it.
#include <stdio.h>
unsigned samples[] = {0, 1, 2, 9, 0x0f, 0x7f, 0x80, 0x99, 0xff, 0x100, 0x1234, 0x7fff, 0x8000, 0xfffe, 0xffff};
unsigned a, b, f, low, high;
unsigned long sum;
enum { C = 1, P = 4, A = 16, Z = 64, S = 128, O = 2048, ALL = C | P | A | Z | S | O };

void add(unsigned mask) { sum = ((sum * 31 + low) * 31 + high) * 31 + (f & mask); }

#define START(when) { sum = 0; \
  for (i = 0; i < 15; i++) for (j = 0; j < 30; j++) { \
    a = samples[i]; b = samples[j / 2]; f = j & 1 ? 0x211 : 0x200; \
    if (!(always && (when))) continue; \
    asm { mov ax, a; mov bx, b; mov cx, bx; and cl, 15; xor dx, dx; push f; popf; }
#define END(name, mask) \
    asm { pushf; pop f; mov low, ax; mov high, dx; } \
    add(mask); } \
  printf("%s %08lx\n", name, sum); }
#define TRY(name, mask, when, code) START(when) code; END(name, mask)
#define TWO(op, x, y, mask, when) START(when) asm op x, y; END(#op " " #x " " #y, mask)
#define BOTH(op, mask) TWO(op, ax, bx, mask, 1) TWO(op, ah, bl, mask, 1)
#define ONE(op, mask, when) TRY(#op, mask, when, asm op ax) TRY(#op " byte", mask, when, asm op al)
#define BY(op, mask, when) TRY(#op, mask, when, asm op bx) TRY(#op " byte", mask, when, asm op bl)
#define SHIFT(op, mask) TWO(op, ax, cl, mask, 1) TWO(op, al, cl, mask, (b & 15) < 8) TWO(op, ax, 1, mask | O, 1)
int i, j, always = 1;

void sums() { BOTH(add, ALL) BOTH(adc, ALL) BOTH(sub, ALL) BOTH(sbb, ALL) BOTH(cmp, ALL) }
void masks() { BOTH(and, ALL - A) BOTH(or, ALL - A) BOTH(xor, ALL - A) BOTH(test, ALL - A) }
void singles() { ONE(inc, ALL, 1) ONE(dec, ALL, 1) ONE(neg, ALL, 1) ONE(not, ALL, 1) }
void products() {
  BY(mul, C | O, 1) BY(imul, C | O, 1)
  TRY("div", 0, b != 0, asm div bx) TRY("div byte", 0, (b & 255) > a >> 8, asm div bl)
  TRY("idiv", 0, b != 0 && a != 0x8000, asm { cwd; idiv bx; })
  TRY("idiv byte", 0, (b & 255) != 0 && (a & 255) != 0x80, asm { cbw; idiv bl; })
}
void shifts() { SHIFT(shl, C | P | Z | S) SHIFT(shr, C | P | Z | S) SHIFT(sar, C | P | Z | S) }
void turns() { SHIFT(rol, C | Z) SHIFT(ror, C | Z) SHIFT(rcl, C | Z) SHIFT(rcr, C | Z) }
void digits() {
  START(1) asm { add al, bl; daa; } END("daa", ALL - O)
  START(1) asm { sub al, bl; das; } END("das", ALL - O)
  TRY("aaa", A | C, (a & 255) < 0xf0, asm aaa) TRY("aas", A | C, (a & 255) > 5, asm aas)
  TRY("aam", P | Z | S, 1, asm aam) TRY("aad", P | Z | S, 1, asm aad)
  START(1) asm { cmp ax, bx; lahf; } END("lahf", 0)
  TRY("sahf", ALL, 1, asm sahf) TRY("cmc", ALL, 1, asm cmc)
}

#define JUMP(op) asm { mov ax, a; cmp ax, b; op op##_yes; } sum *= 3; op##_yes: sum++;
void jumps() {
  sum = 0;
  for (i = 0; i < 15; i++) for (j = 0; j < 15; j++) {
    a = samples[i]; b = samples[j];
    JUMP(ja) JUMP(jae) JUMP(jb) JUMP(jbe) JUMP(jc) JUMP(je) JUMP(jg) JUMP(jge) JUMP(jl) JUMP(jle)
    JUMP(jna) JUMP(jnae) JUMP(jnb) JUMP(jnbe) JUMP(jnc) JUMP(jne) JUMP(jng) JUMP(jnge) JUMP(jnl) JUMP(jnle)
    JUMP(jno) JUMP(jnp) JUMP(jns) JUMP(jnz) JUMP(jo) JUMP(jp) JUMP(jpe) JUMP(jpo) JUMP(js) JUMP(jz)
  }
  printf("jumps %08lx\n", sum);
}

int main() { sums(); masks(); singles(); products(); shifts(); turns(); digits(); jumps(); return 0; }
