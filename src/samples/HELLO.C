/*
 * HELLO.C - asks two questions and prints a times table in colour.
 *
 * printf() and scanf() are standard C and know nothing of colour or position.
 * conio.h adds both: its cprintf() writes in the colours that were last set.
 */
#include <conio.h>
#include <stdio.h>

#define LARGEST 12

/* Writes a title on a blue band across the top of the screen. */
void banner(char *title)
{
    textbackground(BLUE);
    textcolor(YELLOW);
    gotoxy(1, 1);               /* column, then row, both counted from 1 */
    clreol();                   /* fills the line with the background */
    cprintf("  %s", title);
    textbackground(BLACK);
    textcolor(LIGHTGRAY);
    gotoxy(1, 3);
}

/* Throws away the rest of the line, which scanf() leaves unread. */
void skipline(void)
{
    int ch;

    do
        ch = getchar();
    while (ch != '\n' && ch != EOF);
}

/* Asks until the answer is in range. */
int asksize(void)
{
    int size, count;

    do {
        printf("How big a times table (1 to %d)? ", LARGEST);
        count = scanf("%d", &size);     /* how many numbers it could read */
        if (count == EOF)
            return LARGEST;
        skipline();
    } while (count != 1 || size < 1 || size > LARGEST);
    return size;
}

int main(void)
{
    char name[21] = "stranger";
    int size, row, column;

    clrscr();
    banner("Hello from Turbo C");
    printf("What is your name? ");
    scanf("%20[^\n]", name);    /* up to 20 characters, spaces included */
    skipline();
    size = asksize();

    textcolor(WHITE);
    cprintf("\r\nHello, %s!\r\n\r\n", name);    /* cprintf() needs the \r */
    for (row = 1; row <= size; row++) {
        for (column = 1; column <= size; column++) {
            /* Colours 9 to 14 are the bright ones; each takes a diagonal. */
            textcolor(LIGHTBLUE + (row + column) % 6);
            cprintf("%5d", row * column);
        }
        cprintf("\r\n");
    }

    textcolor(LIGHTGRAY);
    cprintf("\r\nPress any key.\r\n");
    if (getch() == 0)           /* a key such as an arrow sends two bytes */
        getch();
    return 0;
}
