/* Works out every pixel of mode 13h anew for each of 700 frames, and waits for the retrace between them. */
#include <dos.h>
#include <math.h>
unsigned char wave[256];
int main(void) {
  unsigned char far *pixel;
  int frame, x, y;
  for (x = 0; x < 256; x++) wave[x] = 42 + 42 * sin(x * M_PI / 128);
  _AX = 0x13;
  geninterrupt(0x10);
  for (frame = 0; frame < 700; frame++) {
    while (inportb(0x3da) & 8) {}
    while (!(inportb(0x3da) & 8)) {}
    pixel = MK_FP(0xa000, 0);
    for (y = 0; y < 200; y++)
      for (x = 0; x < 320; x++)
        *pixel++ = wave[(x + frame) & 255] + wave[(2 * y - frame) & 255] + wave[(x + y + 3 * frame) & 255];
  }
  return 0;
}
