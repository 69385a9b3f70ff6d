/* What the library says of a SuperVGA driver. DIRECT is defined as 0 for SVGA256, and as 1 for SVGA64K. */
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <string.h>
static int wanted;
static struct REGPACK r;
static unsigned char image[20];
static int huge detect(void) { return wanted; }
static void video(unsigned ax, unsigned bx) { r.r_ax = ax; r.r_bx = bx; intr(0x10, &r); }
static void dac(int entry) { video(0x1015, entry); printf(" %X,%X", r.r_dx >> 8, r.r_cx); }
static unsigned pixel(int x) { unsigned low = getpixel(x, 400), whole = _DX; return DIRECT ? whole : low; }
static void draw(void) { line(0, 400, 1, 400); bar(2, 400, 3, 400); putpixel(4, 400, 0x3456); }
static void show(void)
{
  unsigned pen = pixel(0), brush = pixel(2), dot = pixel(4);
  printf("%X %X %X %X\n", pen, brush, dot, getpixel(4, 400));
}

int main(void)
{
  int number = installuserdriver(DIRECT ? "svga64k" : "Svga256", detect), driver, mode, x, y, at;
  struct fillsettingstype fill;
  struct palettetype palette;
  printf("%d %d\n", number, installuserdriver(DIRECT ? "SVGA64K" : "SVGA256", detect));
  for (wanted = DIRECT; wanted < 8; wanted++) {
    driver = DETECT; initgraph(&driver, &mode, ""); at = graphresult();
    printf("%d %d %d", driver, mode, at);
    if (at == grOk) {
      getaspectratio(&x, &y);
      printf(" %dx%d %d %d %d %d %d %s %s", getmaxx(), getmaxy(), getmaxcolor(), getpalettesize(), x, getgraphmode(),
             getmaxmode(), getdrivername(), getmodename(wanted));
      closegraph();
    }
    printf("\n");
  }
  mode = 3; initgraph(&number, &mode, "");
  /* The real SVGA64K fails to set its mode in DOSBox. */
  if (DIRECT) video(0x4f02, 0x111);
  getmoderange(CURRENT_DRIVER, &x, &y); getfillsettings(&fill); getpalette(&palette);
  printf("%d %d %d %d %d %d\n", number, x, y, getcolor(), fill.color, palette.size);
  setcolor(0x1234); setfillstyle(SOLID_FILL, 0x2345);
  setrgbpalette(1024, 1, 2, 3); setrgbpalette(1025, 4, 5, 6); setrgbpalette(1026, 33, 65, 39);
  draw(); show();
  setcolor(9); setfillpattern("\377\377\377\377\377\377\377\377", 200); setrgbpalette(5, 2, 2, 2); draw(); show();
  graphdefaults(); draw(); show();
  setfillpattern("\377\377\377\377\377\377\377\377", 300); printf("%d", graphresult());
  setrgbpalette(20, 10, 20, 255); dac(20); dac(40); setpalette(1, 4); dac(1); setbkcolor(4); dac(0);
  setbkcolor(40); printf(" %d\n", getbkcolor());
  draw(); memset(image, 0xee, 20); getimage(0, 400, 4, 400, image);
  for (at = 0; at < 20; at++) printf("%02X", image[at]);
  printf(" %u %u %u %u\n", imagesize(0, 0, 0, 0), imagesize(0, 0, 8, 2), imagesize(0, 0, 200, 200), imagesize(0, 0, 639, 479));
  graphresult(); setgraphmode(4); at = graphresult(); printf("%d %d", at, getmaxx());
  setgraphmode(7); printf(" %d\n", graphresult());
  closegraph();
  return 0;
}
