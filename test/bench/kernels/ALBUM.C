/* A photograph with captions in 1024x768, painted as course designs paint: the bank is set by INT 10h for each pixel,
   the picture is read three bytes at a time, and the font is opened for each character. Then it waits for a click. */
#include <dos.h>
#include <stdio.h>

#define ROUNDS 1
#define WIDTH 1024
#define HEIGHT 768

void video(unsigned function, unsigned bx, unsigned dx)
{
    union REGS r;
    r.x.ax = function;
    r.x.bx = bx;
    r.x.dx = dx;
    int86(0x10, &r, &r);
}

void put_pixel(int x, int y, unsigned colour)
{
    unsigned far *window = (unsigned far *)0xa0000000L;
    unsigned long at = (unsigned long)y * WIDTH + x;
    if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT) return;
    video(0x4f05, 0, (unsigned)(at >> 15));
    window[(unsigned)at] = colour;
}

/* The other usual way: the interrupt from assembly, and a huge pointer. */
void put_dot(int x, int y, unsigned colour)
{
    unsigned huge *window = (unsigned huge *)0xa0000000L;
    unsigned long at = (unsigned long)y * WIDTH + x;
    unsigned bank = (unsigned)(at >> 15);
    asm {
        mov ax, 4f05h
        xor bx, bx
        mov dx, bank
        int 10h
    }
    window[at & 0x7fff] = colour;
}

void put_photograph(char *path)
{
    unsigned char bgr[3];
    int x, y;
    FILE *file = fopen(path, "rb");
    fseek(file, 54L, SEEK_SET);
    for (y = HEIGHT - 1; y >= 0; y--)
        for (x = 0; x < WIDTH; x++) {
            fread(bgr, 3, 1, file);
            put_pixel(x, y, (bgr[2] >> 3 << 11) | (bgr[1] >> 2 << 5) | (bgr[0] >> 3));
        }
    fclose(file);
}

void put_character(int left, int top, int number)
{
    unsigned char rows[32];
    int x, y;
    FILE *font = fopen("HZK16", "rb");
    fseek(font, 32L * number, SEEK_SET);
    fread(rows, 32, 1, font);
    fclose(font);
    for (y = 0; y < 16; y++)
        for (x = 0; x < 16; x++)
            if (rows[2 * y + x / 8] & (0x80 >> x % 8)) put_dot(left + x, top + y, 0xffff);
}

int is_pressed(int left, int top, int right, int bottom)
{
    union REGS r;
    r.x.ax = 3;
    int86(0x33, &r, &r);
    return (r.x.bx & 1) && r.x.cx >= left && r.x.cx <= right && r.x.dx >= top && r.x.dx <= bottom;
}

int main(void)
{
    int round, n;
    video(0x4f02, 0x117, 0);
    for (round = 0; round < ROUNDS; round++) {
        put_photograph("PHOTO.BMP");
        for (n = 0; n < 200; n++) put_character(112 + n % 40 * 20, 620 + n / 40 * 20, 15 * 94 + n);
    }
    while (!is_pressed(0, 0, 511, 767) && !is_pressed(512, 0, 1023, 767));
    video(3, 0, 0);
    return 0;
}
