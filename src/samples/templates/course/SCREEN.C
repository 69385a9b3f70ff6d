/* The screen, in VESA mode 117h.
   屏幕：VESA 117h 模式，1024 x 768，64K 色。 */
#include <dos.h>
#include <stdio.h>
#include "SCREEN.H"

#define LINES_PER_BANK 32

/* The start of a BMP file. BMP 文件头。 */
typedef struct {
    char mark[2];
    long file_size, reserved, pixels_at;
    long info_size, width, height;
    int planes, bits;
    long compression;
} BmpHeader;

static int current_bank = -1;

/* Calls the video BIOS; 1 if VESA agreed.
   调用显示 BIOS，成功返回 1。 */
static int call_video(int ax, int bx, int dx)
{
    union REGS regs;

    regs.x.ax = ax;
    regs.x.bx = bx;
    regs.x.dx = dx;
    int86(0x10, &regs, &regs);
    return regs.x.ax == 0x004F;
}

/* Enters graphics; 0 if it cannot. 进入图形模式，失败返回 0。 */
int open_screen(void)
{
    return call_video(0x4F02, 0x117, 0);
}

/* Goes back to text. 回到文本模式。 */
void close_screen(void)
{
    call_video(0x0003, 0, 0);
}

/* Only one bank of 64 KB is in sight at a time.
   显存每次只能访问 64 KB 的一页。 */
static Color far *line_at(int y)
{
    if (y / LINES_PER_BANK != current_bank) {
        current_bank = y / LINES_PER_BANK;
        call_video(0x4F05, 0, current_bank);
    }
    return (Color far *)MK_FP(0xA000, 0) + y % LINES_PER_BANK * SCREEN_WIDTH;
}

static int is_on_screen(int x, int y)
{
    return x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT;
}

void put_pixel(int x, int y, Color color)
{
    if (is_on_screen(x, y))
        line_at(y)[x] = color;
}

Color get_pixel(int x, int y)
{
    return is_on_screen(x, y) ? line_at(y)[x] : 0;
}

/* Fills the part of a box that is on the screen.
   填充矩形在屏幕内的部分。 */
void fill_box(int x, int y, int width, int height, Color color)
{
    int right = x + width < SCREEN_WIDTH ? x + width : SCREEN_WIDTH;
    int bottom = y + height < SCREEN_HEIGHT ? y + height : SCREEN_HEIGHT;
    int row, column;
    Color far *line;

    for (row = y > 0 ? y : 0; row < bottom; row++) {
        line = line_at(row);
        for (column = x > 0 ? x : 0; column < right; column++)
            line[column] = color;
    }
}

/* Reads the header; 1 if we can draw the picture.
   读取文件头，能显示则返回 1。 */
static int read_header(FILE *file, BmpHeader *header)
{
    if (fread(header, sizeof *header, 1, file) != 1)
        return 0;
    return header->mark[0] == 'B' && header->compression == 0
        && header->width <= SCREEN_WIDTH && header->height > 0
        && (header->bits == 4 || header->bits == 8 || header->bits == 24);
}

/* Draws a BMP of 4, 8 or 24 bits; 0 if it cannot.
   显示 4、8 或 24 位的 BMP，失败返回 0。 */
int draw_bmp(int x, int y, const char *path)
{
    static unsigned char palette[256][4], line[SCREEN_WIDTH * 3];
    FILE *file = fopen(path, "rb");
    BmpHeader header;
    unsigned char *bgr;
    int line_bytes, row, column;

    if (file == NULL)
        return 0;
    if (!read_header(file, &header)) {
        fclose(file);
        return 0;
    }
    fseek(file, 14 + header.info_size, SEEK_SET);
    fread(palette, 1, sizeof palette, file);

    /* The bottom line comes first, padded to 4 bytes.
       从最下一行开始，每行补齐到 4 字节。 */
    line_bytes = (int)((header.width * header.bits + 31) / 32 * 4);
    fseek(file, header.pixels_at, SEEK_SET);
    for (row = (int)header.height - 1; row >= 0; row--) {
        if (fread(line, line_bytes, 1, file) != 1)
            break;
        for (column = 0; column < header.width; column++) {
            if (header.bits == 24)
                bgr = line + 3 * column;
            else if (header.bits == 8)
                bgr = palette[line[column]];
            else
                bgr = palette[column % 2 ? line[column / 2] % 16 : line[column / 2] / 16];
            put_pixel(x + column, y + row, RGB(bgr[2], bgr[1], bgr[0]));
        }
    }
    fclose(file);
    return row < 0;
}
