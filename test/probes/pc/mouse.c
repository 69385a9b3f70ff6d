/* The mouse driver, with a mouse that stands still. */
#include <dos.h>
#include <stdio.h>
union REGS r;
void mouse(unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
  r.x.ax = ax; r.x.bx = bx; r.x.cx = cx; r.x.dx = dx;
  int86(0x33, &r, &r);
}
void where(char *name) { mouse(3, 0, 0, 0); printf("%s %d,%d; ", name, r.x.cx, r.x.dx); }
int main(void)
{
  static int modes[] = {1, 0x0d, 0x0e, 0x10, 0x12, 0x13, 3};
  int i;
  for (i = 0; i < 7; i++) {
    r.x.ax = modes[i]; int86(0x10, &r, &r);
    printf("mode %02x: ", modes[i]);
    mouse(0, 0, 0, 0); where("reset");
    mouse(4, 0, 101, 53); where("placed");
    mouse(4, 0, 2000, 2000); where("corner");
    mouse(7, 0, 200, 40); mouse(8, 0, 16, 80); mouse(4, 0, 0, 1000); where("fenced");
    putchar('\n');
  }
  mouse(0x1a, 40, 60, 20); mouse(0x1b, 0, 0, 0); printf("sensitivity %d %d %d\n", r.x.bx, r.x.cx, r.x.dx);
  mouse(0x24, 0, 0, 0); printf("version %04x %04x\n", r.x.bx, r.x.cx);
  mouse(0x26, 0, 0, 0); printf("max %d %d %d\n", r.x.bx, r.x.cx, r.x.dx);
  printf("vector %d\n", getvect(0x33) != 0);
  return 0;
}
