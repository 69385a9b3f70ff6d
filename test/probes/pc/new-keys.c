/* F11 came with the 101-key keyboard, so only the later functions of the BIOS give it. */
#include <bios.h>
#include <dos.h>
#include <stdio.h>
void press(int key) { union REGS r; r.h.ah = 5; r.x.cx = key; int86(0x16, &r, &r); }
int main(void)
{
  press(0x8500); press(0x1e61);
  printf("%x ", bioskey(0x11)); printf("%x ", bioskey(0x10)); printf("%x\n", bioskey(0x10));
  press(0x8500); press(0x1e61);
  printf("%x\n", bioskey(0));
  return 0;
}
