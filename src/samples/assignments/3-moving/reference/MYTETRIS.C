/* MYTETRIS.C - a Tetris of your own, built step by step. */
#include <conio.h>
#include <graphics.h>

#define ROWS    20
#define COLUMNS 10
#define PITCH   20 /* pixels from one cell to the next */
#define SHAPES  19

#define ESC 27

/* An arrow has no ASCII code, so readkey() gives EXTENDED + its scan code. */
#define EXTENDED  256
#define KEY_LEFT  (EXTENDED + 75)
#define KEY_RIGHT (EXTENDED + 77)
#define KEY_DOWN  (EXTENDED + 80)

struct shape {
    char *rows[4]; /* a 4 x 4 box, with # for a block */
    int color;
};

struct shape shapes[SHAPES] = {
    { { "....", ".##.", ".##.", "...." }, YELLOW },       /*  0 */
    { { ".#..", ".#..", ".#..", ".#.." }, GREEN },        /*  1 */
    { { "....", "....", "####", "...." }, GREEN },        /*  2 */
    { { "..#.", ".##.", ".#..", "...." }, BROWN },        /*  3 */
    { { "....", "##..", ".##.", "...." }, BROWN },        /*  4 */
    { { ".#..", ".##.", "..#.", "...." }, LIGHTRED },     /*  5 */
    { { "....", "..##", ".##.", "...." }, LIGHTRED },     /*  6 */
    { { ".##.", "..#.", "..#.", "...." }, BLUE },         /*  7 */
    { { "....", "...#", ".###", "...." }, BLUE },         /*  8 */
    { { ".#..", ".#..", ".##.", "...." }, BLUE },         /*  9 */
    { { "....", ".###", ".#..", "...." }, BLUE },         /* 10 */
    { { "..#.", "..#.", ".##.", "...." }, RED },          /* 11 */
    { { "....", "#...", "###.", "...." }, RED },          /* 12 */
    { { ".##.", ".#..", ".#..", "...." }, RED },          /* 13 */
    { { "....", "###.", "..#.", "...." }, RED },          /* 14 */
    { { "....", "..#.", ".###", "...." }, MAGENTA },      /* 15 */
    { { "..#.", "..##", "..#.", "...." }, MAGENTA },      /* 16 */
    { { "....", ".###", "..#.", "...." }, MAGENTA },      /* 17 */
    { { "..#.", ".##.", "..#.", "...." }, MAGENTA }       /* 18 */
};

struct state {
    int shape;       /* the number of the piece's shape */
    int column, row; /* the cell at the top left of its box */
} game;

/* Has a shape a block in row i, column j of its box? */
int hasblock(int shape, int i, int j)
{
    if (i < 0 || i > 3 || j < 0 || j > 3)
        return 0;
    return shapes[shape].rows[i][j] == '#';
}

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

/* The colour of the well's cell in row i, column j. */
int colorat(int i, int j)
{
    if (hasblock(game.shape, i - game.row, j - game.column))
        return shapes[game.shape].color;
    return LIGHTGRAY;
}

void drawwell(void)
{
    int i, j;

    for (i = 0; i < ROWS; i++)
        for (j = 0; j < COLUMNS; j++)
            drawcell(221, 41, i, j, colorat(i, j));
}

void shift(int down, int across)
{
    game.row += down;
    game.column += across;
}

/* Makes a shape the piece, at the top of the well. */
void bringon(int shape)
{
    game.shape = shape;
    game.row = 0;
    game.column = 3;
}

/* Waits for a key. One without an ASCII code comes as 0 and its scan code. */
int readkey(void)
{
    int byte = getch();

    return byte != 0 ? byte : EXTENDED + getch();
}

void handle(int key)
{
    switch (key) {
    case KEY_LEFT:
        shift(0, -1);
        break;
    case KEY_RIGHT:
        shift(0, 1);
        break;
    case KEY_DOWN:
        shift(1, 0);
        break;
    case ' ':
        bringon((game.shape + 1) % SHAPES);
        break;
    }
}

/* Plays until Esc. */
void play(void)
{
    int key;

    for (;;) {
        drawwell();
        key = readkey();
        if (key == ESC)
            return;
        handle(key);
    }
}

int main(void)
{
    int driver = DETECT, mode = 0;

    initgraph(&driver, &mode, "");
    drawframe();
    bringon(0);
    play();
    closegraph();
    return 0;
}
