/* Habits of published programs, and jumps into blocks. */
#include <stdio.h>

struct point { int x, y; };
void show(int [][], int);

/* stdio.h brings va_list with it, and va_start never looks at its second argument. */
say(char *format, ...)
{
    va_list list;

    va_start(list, misspelt);
    return vprintf(format, list);
}

void show(int rows[][2], int n) { say("row %d: %d\n", n, rows[n][1]); }
struct point make(int x) { struct point p; p.x = x; p.y = 2 * x; return p; }
int mix(struct point a, struct point b) { a.x += b.y; return a.x; }

int duff(int n)
{
    int count = 0, rounds = (n + 3) / 4;

    switch (n % 4) {
    case 0: do { count++;
    case 3: count++;
    case 2: count++;
    case 1: count++;
            } while (--rounds > 0);
    }
    return count;
}

main()
{
    static int rows[2][2] = { 1, 2, 3, 4 };
    int i = 0;

    show(rows, 1);
    say("%d %d %d %d\n", mix(make(1), make(2)), make(5).y, duff(5), duff(8));
    goto inside;
    for (i = 0; i < 3; i++) {
        say("top %d\n", i);
inside:
        if (i == 1)
            continue;
        say("bottom %d\n", i);
    }
    return 0;
}
