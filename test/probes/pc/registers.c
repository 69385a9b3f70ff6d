/* The VGA's registers and the BIOS's notes of them, as each mode leaves them. */
#include <dos.h>
#include <stdio.h>
union REGS r;
char text[4000], *end = text;
void video(unsigned ax, unsigned bx, unsigned cx) { r.x.ax = ax; r.x.bx = bx; r.x.cx = cx; int86(0x10, &r, &r); }
void list(char *name, int port, int from, int to)
{
  end += sprintf(end, "  %s", name);
  for (; from <= to; from++) {
    inportb(0x3da);
    outportb(port, port == 0x3c0 ? from | 0x20 : from);
    end += sprintf(end, " %02x", inportb(port + 1));
  }
}
void notes(void) { end += sprintf(end, "  notes %04x %02x %02x %02x\n", peek(0x40, 0x4c), peekb(0x40, 0x65) & 255, peekb(0x40, 0x66) & 255, peekb(0x40, 0x87) & 255); }
int main(void)
{
  static int modes[] = {0, 1, 2, 3, 0x0d, 0x0e, 0x10, 0x12, 0x13, 0x93, 0x83};
  int i;
  for (i = 0; i < 11; i++) {
    video(modes[i], 0, 0);
    end += sprintf(end, "mode %02x: %02x", modes[i], inportb(0x3cc));
    list("sequencer", 0x3c4, 0, 4); list("graphics", 0x3ce, 0, 8); list("attributes", 0x3c0, 0x10, 0x14); notes();
    list("crt", 0x3d4, 0, 0x18); *end++ = '\n';
  }
  video(3, 0, 0);
  video(0x1003, 0, 0); list("bright", 0x3c0, 0x10, 0x10); notes();
  video(0x1003, 1, 0); list("blinking", 0x3c0, 0x10, 0x10); notes();
  outportb(0x3d4, 0x0a); outportb(0x3d5, inportb(0x3d5) | 0x20); list("hidden", 0x3d4, 0x0a, 0x0b);
  outportb(0x3d4, 0x0a); outportb(0x3d5, inportb(0x3d5) & ~0x20); list("shown", 0x3d4, 0x0a, 0x0b);
  video(3, 0, 0); video(0x1112, 0, 0); list("fifty rows", 0x3d4, 9, 9); *end++ = '\n';
  video(3, 0, 0);
  r.x.ax = 0; int86(0x33, &r, &r);
  printf("%s%d buttons\n", text, r.x.bx);
  return 0;
}
