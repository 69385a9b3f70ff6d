#include <conio.h>
#include <graphics.h>
void main(void)
{
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");
    circle(320, 240, 100);
    getch();
    closegraph();
}
