/* Never waits: it draws a dot, and counts to 30,000 before the next. */
#include <conio.h>
#include <graphics.h>

main()
{
    int driver = DETECT, mode, k;
    long n = 0;
    initgraph(&driver, &mode, "");
    while (!kbhit()) {
        putpixel(n % 640, n / 640 % 480, n & 15);
        n++;
        for (k = 0; k < 30000; k++);
    }
}
