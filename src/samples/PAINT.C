/*
 * PAINT.C - draw with the mouse.
 *
 * The left button paints, or picks a colour from the top row, and the right
 * button rubs out. C clears the paper and Esc quits.
 *
 * Turbo C has no mouse library. A program calls the mouse driver through
 * interrupt 33h, with the number of a service in the register AX.
 */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

/* The driver's services */
#define MOUSE_RESET 0
#define MOUSE_SHOW  1
#define MOUSE_HIDE  2
#define MOUSE_READ  3

#define LEFT_BUTTON  1
#define RIGHT_BUTTON 2
#define ESC          27

#define SWATCH       40         /* 16 colours fill the 640 pixels */
#define PAPER        WHITE
#define PAPER_TOP    40
#define PAPER_BOTTOM 459

struct mouse {
    int x, y, buttons;
};

/* Calls the driver, whose answers come back in the registers too. */
void callmouse(int service, union REGS *regs)
{
    regs->x.ax = service;
    int86(0x33, regs, regs);
}

int hasmouse(void)
{
    union REGS regs;

    callmouse(MOUSE_RESET, &regs);
    return regs.x.ax == 0xFFFF;
}

void readmouse(struct mouse *mouse)
{
    union REGS regs;

    callmouse(MOUSE_READ, &regs);
    mouse->buttons = regs.x.bx & (LEFT_BUTTON | RIGHT_BUTTON);
    mouse->x = regs.x.cx;
    mouse->y = regs.x.dx;
}

/* The driver puts back what was under its pointer when the pointer moves,
   so the pointer must be hidden while anything is drawn. */
void showpointer(int visible)
{
    union REGS regs;

    callmouse(visible ? MOUSE_SHOW : MOUSE_HIDE, &regs);
}

/* Draws the row of colours, with a yellow frame round the one in use. */
void drawpalette(int ink)
{
    int color, left;

    for (color = BLACK; color <= WHITE; color++) {
        left = color * SWATCH;
        setfillstyle(SOLID_FILL, color == ink ? YELLOW : DARKGRAY);
        bar(left, 0, left + SWATCH - 1, PAPER_TOP - 1);
        setfillstyle(SOLID_FILL, color);
        bar(left + 5, 5, left + SWATCH - 6, PAPER_TOP - 6);
        setcolor(BLACK);
        rectangle(left + 4, 4, left + SWATCH - 5, PAPER_TOP - 5);
    }
}

void clearpaper(void)
{
    setfillstyle(SOLID_FILL, PAPER);
    bar(0, PAPER_TOP, 639, PAPER_BOTTOM);
}

/* Drags a round brush from one place to another. A quick hand moves many
   pixels between two readings, so the gap is filled with dabs. */
void stroke(struct mouse *from, struct mouse *to, int radius, int color)
{
    long dx = to->x - from->x, dy = to->y - from->y;
    long across = dx < 0 ? -dx : dx, down = dy < 0 ? -dy : dy;
    long steps = (across + down) / radius + 1, n;

    /* A viewport clips the brush to the paper, and moves the origin there. */
    setviewport(0, PAPER_TOP, 639, PAPER_BOTTOM, 1);
    setcolor(color);
    setfillstyle(SOLID_FILL, color);
    for (n = 1; n <= steps; n++)
        fillellipse(from->x + (int)(dx * n / steps),
                    from->y + (int)(dy * n / steps) - PAPER_TOP,
                    radius, radius);
    setviewport(0, 0, 639, 479, 1);
}

int main(void)
{
    int driver = VGA, mode = VGAHI, ink = LIGHTBLUE, key = 0;
    struct mouse was, now;

    initgraph(&driver, &mode, "");
    if (driver < 0) {
        printf("No graphics: %s\n", grapherrormsg(driver));
        return 1;
    }
    if (!hasmouse()) {
        closegraph();
        printf("No mouse driver is loaded.\n");
        return 1;
    }
    drawpalette(ink);
    clearpaper();
    setcolor(LIGHTGRAY);
    outtextxy(8, 466, "Left: paint    Right: rub out    C: clear    Esc: quit");
    showpointer(1);

    readmouse(&now);
    while (key != ESC) {
        delay(10);
        was = now;
        readmouse(&now);
        key = kbhit() ? getch() : 0;
        if (key == 'c' || key == 'C') {
            showpointer(0);
            clearpaper();
            showpointer(1);
        }

        if (now.buttons == 0)
            continue;
        if (was.buttons == 0)
            was = now;          /* a new stroke starts here */
        else if (now.x == was.x && now.y == was.y)
            continue;

        showpointer(0);
        if (now.y < PAPER_TOP && was.y < PAPER_TOP) {
            ink = now.x / SWATCH;
            drawpalette(ink);
        } else if (now.buttons & LEFT_BUTTON) {
            stroke(&was, &now, 3, ink);
        } else {
            stroke(&was, &now, 12, PAPER);
        }
        showpointer(1);
    }

    showpointer(0);
    closegraph();
    return 0;
}
