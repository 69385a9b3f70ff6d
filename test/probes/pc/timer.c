/* The timer's count and the BIOS's ticks, under another divisor and another handler. */
#include <bios.h>
#include <dos.h>
#include <stdio.h>
#include <time.h>
volatile unsigned calls;
int every;
void interrupt (*bios)();
void interrupt tick() { if (++calls % every == 0) (*bios)(); else outportb(0x20, 0x20); }
void divide(int control, unsigned divisor) { outportb(0x43, control); outportb(0x40, divisor); outportb(0x40, divisor >> 8); }
unsigned count(void) { unsigned low; outportb(0x43, 0); low = inportb(0x40); return low | inportb(0x40) << 8; }
void wait(int ticks) { long end = biostime(0, 0L) + ticks; while (biostime(0, 0L) < end); }
void frames(int count) { while (count--) { while (inportb(0x3da) & 8); while (!(inportb(0x3da) & 8)); } }
int hertz(int mode)
{
  union REGS r;
  long start;
  r.x.ax = mode; int86(0x10, &r, &r);
  wait(1); start = biostime(0, 0L); frames(140);
  return (int)(140 * 18.2 / (biostime(0, 0L) - start) / 10 + 0.5) * 10;
}
int main(void)
{
  unsigned most = 0, odd = 0, value;
  long start;
  int i;
  for (i = 0; i < 3000; i++) odd |= count() & 1;
  printf("a square wave counts by twos %d\n", !odd);
  printf("retrace %d", hertz(0x12)); printf(" %d", hertz(0x13)); printf(" %d\n", hertz(3));
  divide(0x34, 1000); wait(3);
  for (i = 0; i < 20000; i++) if ((value = count()) > most) most = value;
  printf("the count stays under its divisor %d\n", most > 900 && most <= 1000);
  start = biostime(0, 0L); frames(7);
  printf("the ticks run fast %d\n", biostime(0, 0L) - start > 90);
  bios = getvect(8); every = 10; setvect(8, tick);
  wait(1); calls = 0; wait(20);
  printf("calls for each tick %u\n", (calls + 10) / 20);
  setvect(8, bios); divide(0x36, 0);
  return 0;
}
