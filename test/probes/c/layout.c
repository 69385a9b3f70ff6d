/* Which variable lies next to which, and so what an overrun reaches. */
#include <stdio.h>

#define FROM(base, name) printf("%s at %d\n", #name, (int)((char *)&name - (char *)&base))

char zz, aa, Z, score[3], level, a_rather_long_name_of_over_32_characters;
long board[2], buffer;
static int hidden;
int first = 1, second = 2;

void locals(void)
{
    static char kept;
    int a;
    char b[3];
    long c;
    char d;
    int e[2];

    FROM(zz, kept); FROM(a, b[0]); FROM(a, c); FROM(a, d); FROM(a, e[0]);
}

int main(void)
{
    FROM(zz, aa); FROM(zz, Z); FROM(zz, score[0]); FROM(zz, level); FROM(zz, board[0]);
    FROM(zz, buffer); FROM(zz, hidden); FROM(zz, a_rather_long_name_of_over_32_characters);
    FROM(first, second);
    locals();
    return 0;
}
