/* Seeded drawings through a SuperVGA driver. Each prints a checksum of video memory.
   DIRECT is defined as 0 for SVGA256, and as 1 for SVGA64K. */
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <string.h>
static int direct, width, height;
static unsigned long seed;
static unsigned char image[8000];
static struct REGPACK r;

static int pick(int count) { seed = seed * 1103515245L + 12345; return (int)((seed >> 16) & 0x7fff) % count; }
static void video(unsigned ax, unsigned bx, unsigned dx) { r.r_ax = ax; r.r_bx = bx; r.r_dx = dx; intr(0x10, &r); }
static int colour(int slot)
{
  int number = 1 + pick(255);
  if (direct) setrgbpalette(slot, number >> 3, number & 63, number % 29);
  return number;
}
static void finish(char *name)
{
  unsigned long sum = 0;
  unsigned far *words = (unsigned far *)0xa0000000L;
  unsigned at, bank, before;
  video(0x4f05, 0x100, 0); before = r.r_dx;
  for (bank = 0; bank < (direct ? 10 : 5); bank++) {
    video(0x4f05, 0, bank);
    for (at = 0; at < 0x8000; at++) sum = sum * 33 + words[at];
  }
  video(0x4f05, 0, before);
  printf("%s %08lX %d\n", name, sum, graphresult());
  setwritemode(COPY_PUT); setlinestyle(SOLID_LINE, 0, 1); setfillstyle(SOLID_FILL, 1); settextstyle(0, 0, 1);
  settextjustify(LEFT_TEXT, TOP_TEXT); setviewport(0, 0, width - 1, height - 1, 1); cleardevice();
  seed = 1;
}
static int x1, y1, x2, y2, a, b;
/* Two corners in the nth of 48 cells, and two angles. */
static void cell(int n)
{
  x1 = n % 8 * 80 + 5 + pick(70); x2 = n % 8 * 80 + 5 + pick(70);
  y1 = n / 8 * 80 + 5 + pick(70); y2 = n / 8 * 80 + 5 + pick(70);
  a = pick(361); b = pick(361);
  setcolor(colour(1024));
}
static void brush(int style) { setfillstyle(style, colour(1025)); }
#define EACH for (n = 0; cell(n), n < 48; n++)
#define MIDDLE n % 8 * 80 + 40, n / 8 * 80 + 40

static void scenes(void)
{
  int n, k, points[10];
  seed = 1;
  EACH putpixel(x1, y1, colour(1026));
  finish("pixel");
  EACH line(x1, y1, x2, y2);
  finish("line");
  EACH { setlinestyle(n % 5, 0x1357, n < 30 ? 1 : 3); moveto(MIDDLE); lineto(x1, y1); linerel(x2 - x1, y2 - y1); }
  finish("lineto");
  EACH { setlinestyle(n % 5, 0x1357, 1); line(x1, y1, n % 7 == 0 ? x1 : x2, n % 7 == 1 ? y1 : y2); }
  finish("dashes");
  EACH { setlinestyle(n % 5, 0x1357, 3); if (n & 1) line(x1, y1, x2, y2); else rectangle(x1, y1, x2, y2); }
  finish("thick");
  brush(1); bar(0, 0, 639, 200); setwritemode(XOR_PUT);
  EACH { if (n % 3 == 0) line(x1, y1, x2, y2); else if (n % 3 == 1) rectangle(x1, y1, x2, y2); else { circle(MIDDLE, 20); outtextxy(x1, y1, "x"); bar(x2, y2, x2 + 4, y2 + 4); putpixel(x1, y2, colour(1026)); } }
  finish("xor");
  brush(1); bar(0, 0, 639, 200);
  EACH { brush(n % 12); if (n % 13 == 12) setfillpattern("\1\3\7\17\37\77\177\20", colour(1025)); bar(x1, y1, x2, y2); }
  finish("bar");
  EACH { brush(n % 12); bar3d(x1, y1, x2, y2, n % 9, n & 1); }
  finish("bar3d");
  EACH if (n & 1) circle(MIDDLE, pick(35)); else { k = pick(38); ellipse(MIDDLE, 0, 360, k, pick(38)); }
  finish("circle");
  EACH { setlinestyle(0, 0, n < 24 ? 1 : 3); arc(MIDDLE, a, b, pick(33)); }
  finish("arc");
  EACH { brush(n % 12); k = pick(38); fillellipse(MIDDLE, k, pick(38)); }
  finish("oval");
  EACH { brush(n % 12); pieslice(MIDDLE, a, b, pick(35)); }
  finish("slice");
  EACH {
    for (k = 0; k < 10; k += 2) { cell(n); points[k] = x1; points[k + 1] = y1; }
    brush(n % 12); if (n % 5) fillpoly(3 + n % 3, points); else drawpoly(5, points);
  }
  finish("poly");
  EACH {
    unsigned long again = seed;
    setcolor(colour(1024)); circle(MIDDLE, 30); line(x1, y1, x2, y2);
    seed = again; k = colour(1026); brush(n % 12); floodfill(MIDDLE, k);
  }
  finish("flood");
  EACH { settextstyle(0, n & 1, 1 + n % 3); settextjustify(n / 2 % 3, n / 6 % 3); outtextxy(MIDDLE, "1:"); }
  finish("text");
  setcolor(colour(1024));
  for (n = 1; n < 256; n++) { image[0] = n; image[1] = 0; outtextxy(n % 32 * 10, n / 32 * 10, image); }
  finish("glyphs");
  EACH { settextstyle(SMALL_FONT, n & 1, 4 + n % 5); outtextxy(MIDDLE, "Ab3"); }
  finish("stroke");
  setviewport(100, 100, 400, 300, 1);
  EACH { brush(1); line(pick(500) - 100, -50, x2 - 100, 260); circle(x1 - 100, y1 - 100, 30); bar(x2 - 100, y2 - 100, x2 - 80, y2 - 80); putpixel(x1 - 100, y2 - 100, colour(1026)); }
  finish("clip");
  setviewport(100, 100, 400, 300, 1); setcolor(colour(1024));
  for (n = 0; n < 12; n++) { outtextxy(270 + n * 2, n * 12, "1234"); outtextxy(-n * 2, n * 12, "1234"); outtextxy(50 + n * 12, 185 + n * 2, "1"); outtextxy(50 + n * 12, -n, "1"); }
  finish("cliptxt");
  for (n = 0; n < 480; n += 4) { brush(1); bar(0, n, 639, n + 2); }
  for (n = 0; n < 20; n++) { setcolor(colour(1024)); line(n, 0, 2 * n, 19); }
  getimage(0, 0, 20, 13, image);
  for (n = 0; n < 10; n++) putimage(50 + n * 30, 97, image, n);
  finish("image");
  brush(1); bar(0, 0, 30, 30); setcolor(colour(1024)); line(0, 0, 20, 13); getimage(0, 0, 20, 13, image);
  putimage(630, 50, image, 0); putimage(-5, 100, image, 0); putimage(100, 470, image, 0); putimage(200, -5, image, 0);
  setviewport(100, 100, 200, 200, 1); putimage(90, 90, image, 0);
  finish("edges");
  brush(1); bar(0, 0, 639, 479); setbkcolor(4); setviewport(100, 100, 200, 200, 1); clearviewport();
  setviewport(0, 0, 639, 479, 1); brush(0); bar(300, 10, 320, 30); brush(7); bar(400, 10, 420, 30);
  finish("bk");
  EACH {
    brush(1); colour(1026); setlinestyle(0, 0, n < 24 ? 1 : 3); settextstyle(n % 8 == 5 ? SMALL_FONT : 0, 0, 4);
    if (n % 8 == 0) circle(MIDDLE, 9); else if (n % 8 == 1) pieslice(MIDDLE, a, b, 20); else if (n % 8 == 2) fillellipse(MIDDLE, 9, 7);
    else if (n % 8 == 3) bar3d(x1, y1, x2, y2, 3, 1); else if (n % 8 < 6) outtextxy(x1, y1, "1"); else arc(MIDDLE, a, a + n % 2, 20);
    putpixel(x1, y2, 5); bar(x2, y1, x2 + 2, y1 + 2);
  }
  finish("shared");
  for (n = 0; n < 480; n += 4) { brush(1); bar(0, n, 639, n + 2); }
  getimage(630, 20, 649, 29, image); putimage(50, 51, image, 0);
  getimage(20, 475, 29, 484, image); putimage(150, 51, image, 0);
  finish("taken");
  setviewport(100, 100, 400, 300, 1); brush(1); setcolor(colour(1024));
  for (n = 0; n < 9; n++) line(pick(300), 0, pick(300), 200);
  brush(1); floodfill(3, 100, colour(1026)); brush(9); floodfill(200, 100, colour(1026));
  finish("spill");
  for (n = 0; n < 3; n++) {
    unsigned long again = seed;
    setcolor(colour(1024)); rectangle(n * 200, 0, n * 200 + 150, 150); circle(n * 200 + 70, 70, 30); line(n * 200 + 20, 20, n * 200 + 20, 130);
    brush(1); bar(n * 200 + 1, 120, n * 200 + 149, 122); if (n == 1) { if (direct) setrgbpalette(1025, 0, 0, 0); setfillstyle(1, 0); }
    if (n == 2) setfillstyle(EMPTY_FILL, 3);
    seed = again; k = colour(1026); floodfill(n * 200 + 10, 10, k);
  }
  finish("refill");
  finish("cleared");
  setbkcolor(0);
}
static int huge detect(void) { return direct ? 3 : 2; }
int main(void)
{
  int driver = DETECT, mode;
  direct = DIRECT;
  installuserdriver(direct ? "Svga64k" : "Svga256", detect);
  initgraph(&driver, &mode, "");
  /* The real SVGA64K fails to set its mode in DOSBox. */
  if (direct) video(0x4f02, 0x111, 0);
  width = getmaxx() + 1; height = getmaxy() + 1;
  scenes();
  closegraph();
  return 0;
}
