/* The VESA functions, and what the rest of the BIOS does in their modes. */
#include <dos.h>
#include <stdio.h>
#include <string.h>
static unsigned char info[1024];
static unsigned char far *window = (unsigned char far *)0xa0000000L;
static struct REGPACK r;

static void video(unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
  r.r_ax = ax; r.r_bx = bx; r.r_cx = cx; r.r_dx = dx; r.r_es = FP_SEG(info); r.r_di = FP_OFF(info);
  intr(0x10, &r);
}
static void show(unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
  video(ax, bx, cx, dx);
  printf("%04X %X %X %X > %04X %X %X %X\n", ax, bx, cx, dx, r.r_ax, r.r_bx, r.r_cx, r.r_dx);
}
static void dump(int from, int to) { while (from < to) printf("%02X", info[from++]); printf(" "); }
static int written(void) { int end = 1023; while (end && info[end] == 0xee) end--; return end; }
static int bank(void) { video(0x4f05, 0x100, 0, 0); return r.r_dx; }
static int crt(int index) { outportb(0x3d4, index); return inportb(0x3d5); }
static int marks(void) { unsigned at, count = 0; for (at = 0; at < 60000u; at++) count += window[at] != 0; return count; }

static void blocks(void)
{
  unsigned mode;
  memset(info, 0xee, 1024); video(0x4f00, 0, 0, 0);
  dump(0, 6); dump(10, 14); dump(18, 34);
  printf("%d %Fs %X\n", written(), *(char far **)(info + 6), (*(unsigned far **)(info + 14))[8]);
  memset(info, 0xee, 1024); memcpy(info, "VBE2", 4); video(0x4f00, 0, 0, 0);
  dump(18, 22); printf("%d\n", written());
  for (mode = 0xff; mode < 0x11a; mode++) {
    memset(info, 0xee, 1024); video(0x4f01, 0, mode, 0);
    printf("%X %04X ", mode, r.r_ax); dump(0, 12); dump(16, 46); printf("%d\n", written());
  }
}
static void modes(void)
{
  unsigned mode;
  show(0x4f03, 0, 0, 0); show(0x4f06, 1, 0, 0); show(0x4f07, 0, 0, 1);
  for (mode = 0x100; mode < 0x118; mode++) {
    video(0x4f02, mode, 0, 0); printf("%X %04X", mode, r.r_ax);
    video(0x0f00, 0, 0, 0); printf(" %04X %d %d", r.r_ax, peekb(0x40, 0x84), peek(0x40, 0x85));
    video(0x1015, 40, 0, 0); printf(" %X %X ", r.r_dx >> 8, r.r_cx);
    show(0x4f06, 1, 0, 0);
  }
  show(0x4f02, 0x13, 0, 0); show(0x4f03, 0, 0, 0); show(0x4f02, 0x6a, 0, 0); show(0x4f03, 0, 0, 0);
}
static void geometry(unsigned mode)
{
  int drawn;
  video(0x4f02, mode, 0, 0); video(0x0e41, 12, 0, 0); video(0x0c05, 0, 20, 3); video(0x0601, 0, 0, 0x1d4f);
  drawn = marks() > 0;
  video(0x0d00, 0, 20, 3);
  printf("mode %X: %d %X\n", mode, drawn, r.r_ax);
  show(0x4f06, 0, 1100, 0); show(0x4f06, 2, 3001, 0); show(0x4f06, 0, 100, 0); show(0x4f06, 4, 0, 0);
  if (mode != 0x102) show(0x4f06, 3, 0, 0);
  show(0x4f06, 0, 1024, 0); show(0x4f07, 0, 13, 70); show(0x4f07, 1, 0, 0); show(0x4f07, 0x80, 0, 500); show(0x4f07, 2, 0, 0);
}
static void banks(void)
{
  void (far *move)(void);
  int kept, cleared;
  video(0x4f02, 0x117, 0, 0);
  show(0x4f05, 0, 0, 31); show(0x4f05, 0, 0, 32); show(0x4f05, 0x100, 0, 0); show(0x4f05, 1, 0, 2);
  show(0x4f05, 0x200, 0, 0); show(0x4f05, 0, 0, 0x103); show(0x4f05, 0x100, 0, 0);
  printf("%X %X %X %X %X\n", crt(0x35), crt(0x6a), crt(0x30), crt(0x2d), crt(0x2e));
  outport(0x3d4, 0x4838); outport(0x3d4, 0xa539);
  outport(0x3d4, 0x0535); printf("%d", bank());
  outport(0x3d4, 0x0451); printf(" %d", bank());
  outport(0x3d4, 0x076a); printf(" %d", bank());
  video(0x4f01, 0, 0x117, 0);
  move = *(void (far **)(void))(info + 12);
  _BX = 0; _DX = 9; move();
  printf(" %d", bank());
  asm { mov bx, 0; mov dx, 11; call dword ptr move }
  printf(" %d\n", bank());
  window[5] = 7;
  video(0x4f02, 0x8117, 0, 0); printf("%d", bank()); video(0x4f05, 0, 0, 11); kept = window[5];
  video(0x4f02, 0x117, 0, 0); video(0x4f05, 0, 0, 11); cleared = window[5];
  printf(" %d %d\n", kept, cleared);
}
static void colours(void)
{
  int at;
  video(0x4f02, 0x101, 0, 0);
  for (at = 0; at < 8; at++) info[at] = at * 30 + 1;
  show(0x4f09, 0, 2, 5); video(0x1015, 5, 0, 0); printf("%X %X\n", r.r_dx >> 8, r.r_cx);
  memset(info, 0xee, 1024); show(0x4f09, 1, 2, 5); dump(0, 8);
  show(0x4f09, 0, 2, 255); show(0x4f09, 2, 1, 0); show(0x4f08, 0x800, 0, 0);
  for (at = 1; at < 16; at++) { video(0x4f04, 0, at, 0); printf("%d ", r.r_bx); }
  video(0x4f04, FP_OFF(info), 4, 1); video(0x1010, 5, 0, 0); video(0x4f04, FP_OFF(info), 4, 2);
  printf("%04X", r.r_ax); video(0x1015, 5, 0, 0); printf(" %X %X\n", r.r_dx >> 8, r.r_cx);
}
int main(void)
{
  blocks(); modes();
  geometry(0x101); geometry(0x102); geometry(0x111); geometry(0x115);
  banks(); colours();
  video(3, 0, 0, 0);
  return 0;
}
