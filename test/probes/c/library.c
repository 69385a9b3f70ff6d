/* Corners of the library. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <io.h>
#include <fcntl.h>

int by_first(const void *a, const void *b) { return *(char *)a - *(char *)b; }

int main(void)
{
    static char pairs[] = "3a0b4c4d0e0f1g2h2i2j3k3l4m4n";
    char text[40];
    int point, sign, handle, count;
    ldiv_t parts;

    qsort(pairs, 14, 2, by_first);
    puts(pairs);
    puts(ecvt(-99.99, 3, &point, &sign));
    printf("%d %d\n", point, sign);
    puts(fcvt(0.00123, 4, &point, &sign));
    printf("%d %s\n", point, gcvt(1234.5, 2, text));
    printf("%ld %ld\n", strtol("99999999999", NULL, 10), strtol(" -077", NULL, 0));
    parts = ldiv(100000L, 7L);
    printf("%ld %ld %x\n", parts.quot, parts.rem, _rotr(0x8001, 4));

    handle = open("t.tmp", O_WRONLY | O_CREAT | O_TRUNC, 0x180);
    printf("wrote %d\n", write(handle, "one\ntwo\nthree", 13));
    close(handle);
    handle = open("t.tmp", O_RDONLY);
    count = read(handle, text, 5);
    printf("read %d, at %ld of %ld\n", count, tell(handle), filelength(handle));
    count = read(handle, text, sizeof text);
    printf("read %d, eof %d\n", count, eof(handle));
    close(handle);
    unlink("t.tmp");
    printf("%d %d\n", close(handle), access("t.tmp", 0));
    return 0;
}
