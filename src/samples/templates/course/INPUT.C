/*
 * The mouse and the keyboard. In this mode we must draw the pointer ourselves.
 * 鼠标和键盘。在此显示模式下，鼠标指针要由程序自己画。
 */
#include <bios.h>
#include <dos.h>
#include "INPUT.H"
#include "SCREEN.H"

#define POINTER_WIDTH  11
#define POINTER_HEIGHT 16

static const char *pointer[POINTER_HEIGHT] = {
    "#          ",
    "##         ",
    "#.#        ",
    "#..#       ",
    "#...#      ",
    "#....#     ",
    "#.....#    ",
    "#......#   ",
    "#.......#  ",
    "#........# ",
    "#.....#####",
    "#..#..#    ",
    "#.# #..#   ",
    "##  #..#   ",
    "#    #..#  ",
    "     ####  "
};

static Color behind[POINTER_HEIGHT][POINTER_WIDTH];
static int pointer_x, pointer_y;

/* Calls the mouse driver. 调用鼠标驱动程序。 */
static union REGS call_mouse(int function, int cx, int dx)
{
    union REGS regs;

    regs.x.ax = function;
    regs.x.bx = 0;              /* the left button  左键 */
    regs.x.cx = cx;
    regs.x.dx = dx;
    int86(0x33, &regs, &regs);
    return regs;
}

/* Gives the mouse the whole screen, and a place to start.
   设置鼠标的范围和初始位置。 */
void open_mouse(void)
{
    call_mouse(0, 0, 0);
    call_mouse(7, 0, SCREEN_WIDTH - 1);
    call_mouse(8, 0, SCREEN_HEIGHT - 1);
    call_mouse(4, SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2);
}

/* Draws the pointer, and keeps what it covers.
   画出指针，并保存被盖住的像素。 */
static void show_pointer(int x, int y)
{
    int row, column;

    pointer_x = x;
    pointer_y = y;
    for (row = 0; row < POINTER_HEIGHT; row++) {
        for (column = 0; column < POINTER_WIDTH; column++) {
            behind[row][column] = get_pixel(x + column, y + row);
            if (pointer[row][column] != ' ')
                put_pixel(x + column, y + row, pointer[row][column] == '#' ? INK : CARD);
        }
    }
}

static void hide_pointer(void)
{
    int row, column;

    for (row = 0; row < POINTER_HEIGHT; row++)
        for (column = 0; column < POINTER_WIDTH; column++)
            put_pixel(pointer_x + column, pointer_y + row, behind[row][column]);
}

/* The pointer shows only while we wait, so drawing never spoils it.
   只在等待时显示指针，绘图时就不会留下残影。 */
Event wait_event(void)
{
    Event event;
    union REGS place = call_mouse(3, 0, 0), presses;

    show_pointer(place.x.cx, place.x.dx);
    do {
        place = call_mouse(3, 0, 0);
        if (place.x.cx != pointer_x || place.x.dx != pointer_y) {
            hide_pointer();
            show_pointer(place.x.cx, place.x.dx);
        }
        presses = call_mouse(5, 0, 0);
    } while (presses.x.bx == 0 && bioskey(1) == 0);
    hide_pointer();

    event.is_click = presses.x.bx > 0;
    event.x = presses.x.cx;
    event.y = presses.x.dx;
    event.key = event.is_click ? 0 : bioskey(0) & 0xFF;
    return event;
}
