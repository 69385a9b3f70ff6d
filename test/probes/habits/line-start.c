/* Where lineto and linerel start after each other kind of drawing. */
#include <graphics.h>
#include <stdio.h>
int corners[] = {20, 22, 40, 24, 30, 44};
char image[200];

void show(char *name)
{
  int x, y, right = 0, bottom = 0, atx = getx(), aty = gety();
  setlinestyle(SOLID_LINE, 0, NORM_WIDTH);
  setcolor(RED);
  lineto(0, 0);
  for (y = 0; y < 70; y++)
    for (x = 0; x < 70; x++)
      if (getpixel(x, y) == RED) {
        if (x > right) right = x;
        bottom = y;
      }
  printf("%s: at %d,%d from %d,%d\n", name, atx, aty, right, bottom);
  graphdefaults();
  cleardevice();
  moveto(9, 7);
}

main()
{
  int driver = DETECT, mode;
  initgraph(&driver, &mode, "");
  show("nothing");
  line(20, 22, 40, 44); show("line");
  rectangle(20, 22, 40, 44); show("rectangle");
  bar(20, 22, 40, 44); show("bar");
  bar3d(20, 22, 40, 44, 5, 1); show("bar3d");
  bar3d(20, 22, 40, 44, 0, 1); show("flat bar3d");
#if __TURBOC__ > 0x200 /* After a thin arc, Turbo C 2.0 starts from a place that means nothing. */
  circle(30, 32, 10); show("circle");
  arc(30, 32, 10, 100, 10); show("arc");
  ellipse(30, 32, 10, 100, 10, 5); show("ellipse");
  fillellipse(30, 32, 10, 5); show("fillellipse");
#endif
  pieslice(30, 32, 10, 100, 10); show("pieslice");
  sector(30, 32, 10, 100, 10, 5); show("sector");
  drawpoly(3, corners); show("drawpoly");
  fillpoly(3, corners); show("fillpoly");
  putpixel(30, 32, 1); show("putpixel");
  getpixel(30, 32); show("getpixel");
  rectangle(20, 22, 40, 44); floodfill(30, 32, WHITE); show("floodfill");
  outtextxy(30, 32, "ab"); show("outtextxy");
  outtext("ab"); show("outtext");
  settextjustify(CENTER_TEXT, CENTER_TEXT); outtextxy(50, 52, "ab"); show("centred");
  settextstyle(DEFAULT_FONT, VERT_DIR, 1); outtextxy(50, 42, "ab"); show("vertical");
  settextstyle(SMALL_FONT, 0, 4); outtextxy(30, 32, "ab"); show("stroked outtextxy");
  settextstyle(SMALL_FONT, 0, 4); outtext("ab"); show("stroked outtext");
  getimage(20, 22, 25, 27, image); putimage(30, 32, image, 0); show("putimage");
  setlinestyle(0, 0, 3); circle(30, 32, 10); show("thick circle");
  setlinestyle(0, 0, 3); pieslice(30, 32, 10, 100, 10); show("thick pieslice");
  cleardevice(); show("cleardevice");
  clearviewport(); show("clearviewport");
  setviewport(0, 0, 100, 100, 1); show("setviewport");
  graphdefaults(); show("graphdefaults");
  circle(30, 32, 10); moverel(3, 4); show("moverel");
  pieslice(30, 32, 10, 100, 10); setcolor(RED); linerel(3, 4); show("linerel");
  closegraph();
  return 0;
}
