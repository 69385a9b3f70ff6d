#ifndef SCREEN_H
#define SCREEN_H

#define SCREEN_WIDTH  1024
#define SCREEN_HEIGHT 768

/* 5 bits of red, 6 of green and 5 of blue. 红 5 位，绿 6 位，蓝 5 位。 */
typedef unsigned int Color;
#define RGB(r, g, b) ((Color)(r) / 8 * 2048 + (Color)(g) / 4 * 32 + (Color)(b) / 8)

#define PAPER RGB(248, 244, 232)
#define CARD  RGB(255, 255, 255)
#define RULE  RGB(216, 208, 192)
#define INK   RGB(40, 48, 56)
#define FAINT RGB(104, 112, 120)
#define TEAL  RGB(24, 96, 104)
#define CORAL RGB(200, 80, 56)

int open_screen(void);
void close_screen(void);
void put_pixel(int x, int y, Color color);
Color get_pixel(int x, int y);
void fill_box(int x, int y, int width, int height, Color color);
int draw_bmp(int x, int y, const char *path);

#endif
