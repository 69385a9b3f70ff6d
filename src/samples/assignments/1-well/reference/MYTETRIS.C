/* MYTETRIS.C - a Tetris of your own, built step by step. */
#include <conio.h>
#include <graphics.h>

#define ROWS    20
#define COLUMNS 10
#define PITCH   20 /* pixels from one cell to the next */

/* Draws the cell in row i, column j of a grid that starts at x0, y0. */
void drawcell(int x0, int y0, int i, int j, int color)
{
    int left = x0 + j * PITCH, top = y0 + i * PITCH;

    setfillstyle(SOLID_FILL, color);
    bar(left, top, left + PITCH - 2, top + PITCH - 2);
}

/* Draws the parts of the screen that never change. */
void drawframe(void)
{
    setcolor(RED);
    rectangle(218, 38, 422, 442);
    rectangle(217, 37, 423, 443);
}

void drawwell(void)
{
    int i, j;

    for (i = 0; i < ROWS; i++)
        for (j = 0; j < COLUMNS; j++)
            drawcell(221, 41, i, j, LIGHTGRAY);
}

int main(void)
{
    int driver = DETECT, mode = 0;

    initgraph(&driver, &mode, "");
    drawframe();
    drawwell();
    getch();
    closegraph();
    return 0;
}
