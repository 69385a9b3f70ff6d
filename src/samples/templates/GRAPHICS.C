#include <conio.h>
#include <graphics.h>

int main(void)
{
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");
    setcolor(YELLOW);
    circle(320, 240, 100);
    outtextxy(276, 236, "Hello, VGA!");
    getch();
    closegraph();
    return 0;
}
