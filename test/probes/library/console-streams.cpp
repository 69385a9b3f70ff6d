// Streams that write through conio.h, each in a window of its own.
#include <constream.h>
#include <stdio.h>

int main()
{
  static unsigned char cells[8][24][2];
  clrscr();
  constream left, right;
  left.window(1, 1, 10, 4);
  right.window(13, 2, 24, 8);
  left << setclr(YELLOW) << setbk(BLUE);
  left.clrscr();
  left << "one\n" << setw(4) << 12 << endl;
  right << setattr(0x4f) << "two" << setxy(3, 3) << 1.5 << lowvideo << 'x' << highvideo << 'y' << clreol;
  left << "and a long line" << normvideo << "!";
  right << setxy(1, 1) << insline << "top" << setcrsrtype(_NOCURSOR);
  right.rdbuf()->gotoxy(2, 6);
  right.rdbuf()->textcolor(GREEN);
  right << "end";
  int x = left.rdbuf()->wherex(), y = left.rdbuf()->wherey();
  gettext(1, 1, 24, 8, cells);
  text_info now;
  gettextinfo(&now);
  printf("left at %d,%d; now %d,%d in %d,%d with %02x\n", x, y, now.curx, now.cury, now.winleft, now.wintop, now.attribute);
  for (int row = 0; row < 8; row++) {
    for (int column = 0; column < 24; column++) putchar(cells[row][column][0]);
    for (column = 0; column < 24; column++) printf(" %02x", cells[row][column][1]);
    putchar('\n');
  }
  return 0;
}
