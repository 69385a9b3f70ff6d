/* MYTETRIS.C - a Tetris of your own, built step by step. */
#include <conio.h>
#include <graphics.h>

int main(void)
{
    int driver = DETECT, mode = 0;

    initgraph(&driver, &mode, "");

    /* Draw the frame and the cells here. */

    getch();
    closegraph();
    return 0;
}
