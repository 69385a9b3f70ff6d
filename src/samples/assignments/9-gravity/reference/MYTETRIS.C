/* MYTETRIS.C - a Tetris of your own, built step by step. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>

#define ROWS    20
#define COLUMNS 10
#define PITCH   20 /* pixels from one cell to the next */
#define SHAPES  19

#define LOOKS_A_ROW    10
#define POINTS_A_GRADE 5000
#define TOP_GRADE      9

#define SAVE_FILE "MYGAME.SAV"

#define ESC 27

/* An arrow has no ASCII code, so readkey() gives EXTENDED + its scan code. */
#define EXTENDED  256
#define KEY_UP    (EXTENDED + 72)
#define KEY_LEFT  (EXTENDED + 75)
#define KEY_RIGHT (EXTENDED + 77)
#define KEY_DOWN  (EXTENDED + 80)

struct shape {
    char *rows[4]; /* a 4 x 4 box, with # for a block */
    int color;
    int turned;    /* the number of the shape that it turns into */
};

struct shape shapes[SHAPES] = {
    { { "....", ".##.", ".##.", "...." }, YELLOW, 0 },        /*  0 */
    { { ".#..", ".#..", ".#..", ".#.." }, GREEN, 2 },         /*  1 */
    { { "....", "....", "####", "...." }, GREEN, 1 },         /*  2 */
    { { "..#.", ".##.", ".#..", "...." }, BROWN, 4 },         /*  3 */
    { { "....", "##..", ".##.", "...." }, BROWN, 3 },         /*  4 */
    { { ".#..", ".##.", "..#.", "...." }, LIGHTRED, 6 },      /*  5 */
    { { "....", "..##", ".##.", "...." }, LIGHTRED, 5 },      /*  6 */
    { { ".##.", "..#.", "..#.", "...." }, BLUE, 8 },          /*  7 */
    { { "....", "...#", ".###", "...." }, BLUE, 9 },          /*  8 */
    { { ".#..", ".#..", ".##.", "...." }, BLUE, 10 },         /*  9 */
    { { "....", ".###", ".#..", "...." }, BLUE, 7 },          /* 10 */
    { { "..#.", "..#.", ".##.", "...." }, RED, 12 },          /* 11 */
    { { "....", "#...", "###.", "...." }, RED, 13 },          /* 12 */
    { { ".##.", ".#..", ".#..", "...." }, RED, 14 },          /* 13 */
    { { "....", "###.", "..#.", "...." }, RED, 11 },          /* 14 */
    { { "....", "..#.", ".###", "...." }, MAGENTA, 16 },      /* 15 */
    { { "..#.", "..##", "..#.", "...." }, MAGENTA, 17 },      /* 16 */
    { { "....", ".###", "..#.", "...." }, MAGENTA, 18 },      /* 17 */
    { { "..#.", ".##.", "..#.", "...." }, MAGENTA, 15 }       /* 18 */
};

/* The file holds this struct just as it lies in memory. */
struct state {
    int well[ROWS][COLUMNS]; /* a landed block's colour, or 0 */
    int shape;               /* the number of the piece's shape */
    int column, row;         /* the cell at the top left of its box */
    int next;                /* the number of the next shape */
    unsigned lines, points;
} game;

int isover;

/* Has a shape a block in row i, column j of its box? */
int hasblock(int shape, int i, int j)
{
    if (i < 0 || i > 3 || j < 0 || j > 3)
        return 0;
    return shapes[shape].rows[i][j] == '#';
}

int grade(void)
{
    int earned = game.points / POINTS_A_GRADE;

    return earned < TOP_GRADE ? earned : TOP_GRADE;
}

/* Draws the cell in row i, column j of a grid that starts at x0, y0. */
void drawcell(int x0, int y0, int i, int j, int color)
{
    int left = x0 + j * PITCH, top = y0 + i * PITCH;

    setfillstyle(SOLID_FILL, color);
    bar(left, top, left + PITCH - 2, top + PITCH - 2);
}

void writeat(int x, int y, int color, char *text)
{
    setcolor(color);
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    outtextxy(x, y, text);
}

/* Draws the parts of the screen that never change. */
void drawframe(void)
{
    setcolor(RED);
    rectangle(218, 38, 422, 442);
    rectangle(217, 37, 423, 443);
    setcolor(GREEN);
    rectangle(438, 68, 522, 152);
    writeat(438, 46, GREEN, "Next");
}

/* The colour of the well's cell in row i, column j. */
int colorat(int i, int j)
{
    if (!isover && hasblock(game.shape, i - game.row, j - game.column))
        return shapes[game.shape].color;
    if (game.well[i][j] != 0)
        return game.well[i][j];
    return LIGHTGRAY;
}

void drawwell(void)
{
    int i, j;

    for (i = 0; i < ROWS; i++)
        for (j = 0; j < COLUMNS; j++)
            drawcell(221, 41, i, j, colorat(i, j));
}

/* Text only adds pixels, so the old number is painted out first. */
void drawnumber(int y, char *name, unsigned value)
{
    char text[20];

    setfillstyle(SOLID_FILL, BLACK);
    bar(438, y, 639, y + 15);
    sprintf(text, "%s: %u", name, value);
    writeat(438, y, GREEN, text);
}

/* Draws what changes when a piece lands. */
void drawpanel(void)
{
    int i, j, color = shapes[game.next].color;

    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            drawcell(441, 71, i, j, hasblock(game.next, i, j) ? color : BLACK);
    drawnumber(200, "Lines", game.lines);
    drawnumber(240, "Point", game.points);
    drawnumber(280, "Grade", grade());
    writeat(240, 12, isover ? RED : BLACK, "Game over!");
}

/* May a block stand in row i, column j? */
int isfree(int i, int j)
{
    return i < ROWS && j >= 0 && j < COLUMNS && game.well[i][j] == 0;
}

/* Is there room for a shape with its box at this row and column? */
int fits(int shape, int row, int column)
{
    int i, j;

    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            if (hasblock(shape, i, j) && !isfree(row + i, column + j))
                return 0;
    return 1;
}

/* Moves the piece if there is room, and says whether there was. */
int shift(int down, int across)
{
    if (!fits(game.shape, game.row + down, game.column + across))
        return 0;
    game.row += down;
    game.column += across;
    return 1;
}

void turn(void)
{
    int turned = shapes[game.shape].turned;

    if (fits(turned, game.row, game.column))
        game.shape = turned;
}

/* Makes the next shape the piece, at the top of the well. */
void bringon(void)
{
    game.shape = game.next;
    game.row = 0;
    game.column = 3;
    game.next = rand() % SHAPES;
    isover = !fits(game.shape, game.row, game.column);
    drawpanel();
}

int isfull(int i)
{
    int j;

    for (j = 0; j < COLUMNS; j++)
        if (game.well[i][j] == 0)
            return 0;
    return 1;
}

/* Lets all that is above a row fall onto it. */
void removerow(int row)
{
    int i, j;

    for (i = row; i >= 0; i--)
        for (j = 0; j < COLUMNS; j++)
            game.well[i][j] = i > 0 ? game.well[i - 1][j] : 0;
}

/* From the top down, so that what falls has been looked at already. */
void clearlines(void)
{
    static int worth[5] = { 0, 100, 300, 600, 1000 };
    int i, count = 0;

    for (i = 0; i < ROWS; i++) {
        if (isfull(i)) {
            removerow(i);
            count++;
        }
    }
    game.lines += count;
    game.points += worth[count];
}

/* Makes the piece a part of the well. */
void land(void)
{
    int i, j, color = shapes[game.shape].color;

    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            if (hasblock(game.shape, i, j))
                game.well[game.row + i][game.column + j] = color;
    clearlines();
    bringon();
}

/* Moves the piece down a row or, if there is no room, lands it. */
void fall(void)
{
    int moved = shift(1, 0);

    if (!moved)
        land();
}

void drop(void)
{
    while (fits(game.shape, game.row + 1, game.column))
        game.row++;
    land();
}

void save(void)
{
    FILE *file = fopen(SAVE_FILE, "wb");

    if (file == NULL)
        return;
    fwrite(&game, sizeof game, 1, file);
    fclose(file);
}

/* Reads into a copy, so that a short file cannot spoil the game in play. */
void load(void)
{
    FILE *file = fopen(SAVE_FILE, "rb");
    struct state saved;
    int whole;

    if (file == NULL)
        return;
    whole = fread(&saved, sizeof saved, 1, file) == 1;
    fclose(file);
    if (!whole)
        return;
    game = saved;
    isover = 0;
    drawpanel();
}

/* Waits for a key. One without an ASCII code comes as 0 and its scan code. */
int readkey(void)
{
    int byte = getch();

    return byte != 0 ? byte : EXTENDED + getch();
}

void handle(int key)
{
    if (key == 'l' || key == 'L')
        load();
    if (isover)
        return;
    switch (key) {
    case KEY_LEFT:
        shift(0, -1);
        break;
    case KEY_RIGHT:
        shift(0, 1);
        break;
    case KEY_UP:
        turn();
        break;
    case KEY_DOWN:
        fall();
        break;
    case ' ':
        drop();
        break;
    case 's':
    case 'S':
        save();
        break;
    }
}

/* Plays until Esc. */
void play(void)
{
    int look, key;

    for (;;) {
        drawwell();
        for (look = 0; look < LOOKS_A_ROW; look++) {
            delay(80 - 8 * grade());
            while (kbhit()) {
                key = readkey();
                if (key == ESC)
                    return;
                handle(key);
                drawwell();
            }
        }
        if (!isover)
            fall();
    }
}

int main(void)
{
    int driver = DETECT, mode = 0;

    initgraph(&driver, &mode, "");
    drawframe();
    game.next = rand() % SHAPES;
    bringon();
    play();
    closegraph();
    return 0;
}
