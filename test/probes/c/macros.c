/* Turbo C expands the arguments of # and ##, and keeps their blanks. */
#include <stdio.h>

#define W 8
#define H 2 + 1
#define AREA W*H
#define NEXT(x) x+1
#define NOTHING
#define TEXT(x) #x
#define JOIN(a, b) a##b

int main(void)
{
    printf("%s|%s|%s\n", TEXT(AREA), TEXT((AREA)), TEXT(NEXT(2)+3));
    printf("%s|%s|%d\n", TEXT(a   +  b), TEXT(a NOTHING b), JOIN(W, 1));
    return 0;
}
