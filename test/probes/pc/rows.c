/* Fifty rows under a conio.h that knows of 25, but keeps that number eight bytes before directvideo. */
#include <conio.h>
#include <dos.h>
#include <stdio.h>
char *rows = (char *)&directvideo - 8;
void report(char *when)
{
  struct text_info info;
  window(1, 1, 80, 40); gettextinfo(&info);
  printf("%s: byte %d, height %d, window to %d, BIOS %d\n", when, *rows, info.screenheight, info.winbottom, peekb(0x40, 0x84) + 1);
}
int main(void)
{
  report("start");
  _AX = 0x1112; _BL = 0; geninterrupt(0x10); report("small font");
  *rows = 50; report("told");
  textmode(C80); report("textmode");
  return 0;
}
