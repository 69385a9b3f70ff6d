/*
 * CLOCK.C - an analogue clock that runs until a key is pressed.
 *
 * The dial is drawn once. Each second the hands are rubbed out, by drawing
 * them again in the dial's colour, and then drawn where they now belong.
 */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <math.h>
#include <stdio.h>

#define PI     3.14159265358979
#define MID_X  320
#define MID_Y  215
#define RADIUS 190
#define DIAL   BLUE

/* Where a point is, given its distance from the middle and its angle in
   degrees clockwise from 12. On the screen, y grows downwards. */
int xat(int distance, int degrees)
{
    return MID_X + (int)floor(distance * sin(degrees * PI / 180) + 0.5);
}

int yat(int distance, int degrees)
{
    return MID_Y - (int)floor(distance * cos(degrees * PI / 180) + 0.5);
}

/* Draws a piece of a spoke: a mark on the rim, or a hand. */
void spoke(int degrees, int from, int to, int thickness, int color)
{
    setcolor(color);
    setlinestyle(SOLID_LINE, 0, thickness);
    line(xat(from, degrees), yat(from, degrees),
         xat(to, degrees), yat(to, degrees));
}

/* Draws a filled circle about the middle. */
void disc(int radius, int color)
{
    setcolor(color);
    setfillstyle(SOLID_FILL, color);
    fillellipse(MID_X, MID_Y, radius, radius);
}

void drawdial(void)
{
    char text[3];
    int n;

    disc(RADIUS + 8, LIGHTCYAN);
    disc(RADIUS, DIAL);
    for (n = 0; n < 60; n++) {
        if (n % 5 == 0)
            spoke(6 * n, RADIUS - 20, RADIUS - 6, THICK_WIDTH, YELLOW);
        else
            spoke(6 * n, RADIUS - 12, RADIUS - 6, NORM_WIDTH, LIGHTGRAY);
    }

    setcolor(WHITE);
    settextjustify(CENTER_TEXT, CENTER_TEXT);
    settextstyle(TRIPLEX_FONT, HORIZ_DIR, 3);
    for (n = 1; n <= 12; n++) {
        sprintf(text, "%d", n);
        outtextxy(xat(RADIUS - 42, 30 * n), yat(RADIUS - 42, 30 * n) - 4, text);
    }

    setcolor(LIGHTGRAY);
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 1);
    outtextxy(MID_X, 468, "Press any key to stop");
}

/* Draws the hands, or rubs them out if visible is 0. */
void drawhands(struct time *t, int visible)
{
    int hour = 30 * (t->ti_hour % 12) + t->ti_min / 2;
    int minute = 6 * t->ti_min + t->ti_sec / 10;

    spoke(hour, 0, 80, THICK_WIDTH, visible ? WHITE : DIAL);
    spoke(minute, 0, 116, THICK_WIDTH, visible ? LIGHTCYAN : DIAL);
    spoke(6 * t->ti_sec, -24, 124, NORM_WIDTH, visible ? LIGHTRED : DIAL);
    disc(5, LIGHTRED);
}

/* Writes the time in figures under the dial. */
void drawfigures(struct time *t)
{
    char text[9];

    sprintf(text, "%02d:%02d:%02d", t->ti_hour, t->ti_min, t->ti_sec);
    setfillstyle(SOLID_FILL, BLACK);
    bar(MID_X - 70, 426, MID_X + 70, 452);
    setcolor(YELLOW);
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    outtextxy(MID_X, 440, text);
}

int main(void)
{
    int driver = VGA, mode = VGAHI;     /* 640 x 480, in 16 colours */
    struct time shown, now;

    initgraph(&driver, &mode, "");
    if (driver < 0) {
        printf("No graphics: %s\n", grapherrormsg(driver));
        return 1;
    }
    drawdial();

    gettime(&now);
    while (!kbhit()) {
        shown = now;
        drawhands(&shown, 1);
        drawfigures(&shown);
        while (now.ti_sec == shown.ti_sec && !kbhit()) {
            delay(20);
            gettime(&now);
        }
        drawhands(&shown, 0);
    }

    while (kbhit())             /* leave no key behind for DOS to read */
        getch();
    closegraph();
    return 0;
}
