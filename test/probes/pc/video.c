/* The video BIOS: modes, rows, pages, characters and pixels. */
#include <dos.h>
#include <stdio.h>
union REGS r;
char report[3000], *end = report;
#define NOTE(a) (end += sprintf a)
void video(unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
  r.x.ax = ax; r.x.bx = bx; r.x.cx = cx; r.x.dx = dx;
  int86(0x10, &r, &r);
}
int pixel(int x, int y) { video(0x0d00, 0, x, y); return r.h.al; }
void describe(char *name)
{
  video(0x0f00, 0, 0, 0);
  NOTE((end, "%s: mode %04x page %d, %d rows of %d lines\n", name, r.x.ax, r.h.bh,
    peekb(0x40, 0x84) + 1, peek(0x40, 0x85)));
}
void modes(void)
{
  static int numbers[] = {1, 3, 0x0d, 0x0e, 0x10, 0x12, 0x13, 0x93};
  int i;
  for (i = 0; i < 8; i++) { video(numbers[i], 0, 0, 0); describe("set"); }
  video(3, 0, 0, 0); video(0x1112, 0, 0, 0); describe("8 lines");
  video(0x0501, 0, 0, 0); describe("its page 1");
  video(3, 0, 0, 0); video(0x1111, 0, 0, 0); describe("14 lines");
  video(0x1114, 0, 0, 0); describe("16 lines");
  video(0x1201, 0x30, 0, 0); NOTE((end, "350 scan lines: %02x\n", r.h.al));
  video(3, 0, 0, 0); describe("350"); video(0x1112, 0, 0, 0); describe("350 by 8");
  video(0x1202, 0x30, 0, 0);
  video(0x12, 0, 0, 0); video(0x1123, 0, 0, 60); describe("graphics by 8");
}
void pages(void)
{
  video(3, 0, 0, 0);
  video(0x0200, 0x100, 0, 0x0205); video(0x0941, 0x11e, 2, 0);
  NOTE((end, "hidden page: %04x %04x, cursors %04x %04x\n", peek(0xb800, 0x1000 + 330), peek(0xb800, 330), peek(0x40, 0x50), peek(0x40, 0x52)));
  video(0x0800, 0x100, 0, 0); NOTE((end, "read back %04x\n", r.x.ax));
  video(0x0501, 0, 0, 0); describe("page 1");
  NOTE((end, "page size %04x at %04x\n", peek(0x40, 0x4c), peek(0x40, 0x4e)));
  video(0x0e42, 0x0107, 0, 0); video(0x0300, 0x100, 0, 0);
  NOTE((end, "teletype %04x, cursor %04x shape %04x\n", peek(0xb800, 0x1000 + 330), r.x.dx, r.x.cx));
  video(0x0600, 0x2000, 0, 0x184f); NOTE((end, "cleared %04x %04x\n", peek(0xb800, 0x1000), peek(0xb800, 0)));
  video(3, 0, 0, 0);
  video(0x0200, 0, 0, 0x1905); video(0x0300, 0, 0, 0); NOTE((end, "cursor below the screen %04x\n", r.x.dx));
  video(0x0100, 0, 0x0007, 0); video(0x0300, 0, 0, 0); NOTE((end, "block %04x\n", r.x.cx));
  video(0x0100, 0, 0x2607, 0); video(0x0300, 0, 0, 0); NOTE((end, "hidden %04x\n", r.x.cx));
}
void colours(void)
{
  int i;
  video(0x13, 0, 0, 0);
  video(0x0c05, 0, 3, 3); video(0x0c83, 0, 3, 3); NOTE((end, "pixel with bit 7: %d\n", pixel(3, 3)));
  video(0x0c07, 0, 325, 20); NOTE((end, "beyond the right edge: %d\n", pixel(5, 21)));
  video(0x09db, 0x00c8, 1, 0); NOTE((end, "block in colour 200: %d\n", pixel(3, 3)));
  video(0x0920, 0x0901, 1, 0); NOTE((end, "space with BH 9: %d\n", pixel(3, 3)));
  video(0x0200, 0, 0, 0); video(0x0941, 0x0021, 1, 0); video(0x0800, 0, 0, 0); NOTE((end, "read back %04x\n", r.x.ax));
  video(0x0600, 0x4500, 0, 0x1827); NOTE((end, "cleared to %d\n", pixel(319, 199)));
  video(0x0200, 0, 0, 0); video(0x0edb, 0x0063, 0, 0); NOTE((end, "teletype %d\n", pixel(3, 3)));
  video(0x1010, 7, 0x0203, 0x0100); video(0x1015, 7, 0, 0); NOTE((end, "DAC %02x %04x\n", r.h.dh, r.x.cx));
  video(0x1007, 9, 0, 0); NOTE((end, "register 9: %d\n", r.h.bh));
  video(0x101b, 40, 1, 0); video(0x1015, 40, 0, 0); NOTE((end, "grey %02x %04x\n", r.h.dh, r.x.cx));
  outportb(0x3c8, 5); for (i = 0; i < 6; i++) outportb(0x3c9, 60 + i);
  NOTE((end, "next entry %d, mask %02x,", inportb(0x3c8), inportb(0x3c6)));
  outportb(0x3c7, 5); for (i = 0; i < 6; i++) NOTE((end, " %d", inportb(0x3c9)));
  video(0x1a00, 0, 0, 0); NOTE((end, "\ndisplay %02x %04x\n", r.h.al, r.x.bx));
  video(0x1200, 0x10, 0, 0); NOTE((end, "EGA %04x %04x\n", r.x.bx, r.x.cx));
  video(0x12, 0, 0, 0); video(0x0b00, 4, 0, 0); video(0x1007, 0, 0, 0); NOTE((end, "background %d\n", r.h.bh));
  video(0x1001, 0x0500, 0, 0); video(0x1008, 0, 0, 0); NOTE((end, "border %d\n", r.h.bh));
  video(0x0c05, 0, 3, 3); video(0x0c83, 0, 3, 3); NOTE((end, "XOR: %d\n", pixel(3, 3)));
}
int main(void)
{
  modes(); pages(); colours();
  video(3, 0, 0, 0);
  fputs(report, stdout);
  return 0;
}
