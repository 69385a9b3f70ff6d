// The C functions that Turbo C++ 3.0 added.
#include <dir.h>
#include <dos.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
void split(const char *path)
{
  char drive[MAXDRIVE], folder[MAXDIR], name[MAXFILE], type[MAXEXT], whole[MAXPATH];
  int found = fnsplit(path, drive, folder, name, type);
  fnmerge(whole, drive, folder, name, type);
  printf("%d [%s][%s][%s][%s] %s", found, drive, folder, name, type, whole);
  _splitpath(path, drive, folder, name, type);
  printf(" [%s][%s][%s][%s]\n", drive, folder, name, type);
}
int main()
{
  putenv("TZ=UTC0");
  tzset();
  struct tm when = {70, 5, 14, 33, 1, 96, 0, 0, 0};
  printf("%ld ", mktime(&when));
  printf("%d %d %d %d %d %d\n", when.tm_sec, when.tm_min, when.tm_mday, when.tm_mon, when.tm_wday, when.tm_yday);
  char text[200];
  const char *letters = "aAbBcdHIjmMpSUwWxXyY%";
  for (int i = 0; letters[i]; i++) {
    char format[3] = {'%', 0, 0};
    format[1] = letters[i];
    printf("%d", strftime(text, sizeof text, format, &when));
    printf("[%s] ", text);
  }
  when.tm_hour = 0;
  printf("%d ", strftime(text, 5, "%Y-%m", &when));
  strftime(text, 99, "%I%p %Z.", &when);
  printf("%s %s", text, asctime(&when));
  for (int year = 95; year < 99; year++) {
    for (int day = 1; day < 10; day++) {
      struct tm early = {0, 0, 12, 0, 0, 0, 0, 0, 0};
      early.tm_mday = day;
      early.tm_year = year;
      mktime(&early);
      strftime(text, 99, "%w:%U:%W ", &early);
      printf("%s", text);
    }
    printf("\n");
  }
  when.tm_year = 60;
  printf("%ld\n", mktime(&when));
  printf("%d %d\n", strlen(_strdate(text)), strlen(_strtime(text)));
  printf("%s %d ", getenv("TZ"), getenv("NONE") == 0);
  putenv("TZ=");
  printf("%d\n", getenv("TZ") == 0);
  split("C:\\TC\\BGI\\EGAVGA.BGI"); split("score.dat"); split("..\\*.c"); split("a:name"); split("dir/longername.text"); split(".."); split(".x");
  fnmerge(text, "c", "tc", "a", "c"); puts(text);
  _makepath(text, "c", "tc", "a", "c"); puts(text);
  printf("%lx %lx\n", _lrotl(0x80000001UL, 4), _lrotr(0x80000001UL, 4));
  char far *copy = _fstrcpy(text, "far");
  _fstrcat(copy, " away");
  printf("%s %d %d %d %d\n", text, _fstrlen(copy), _fstrcmp(copy, "far"), (int)(_fstrchr(copy, 'w') - copy), strcoll("a", "b"));
  _fmemset(text, '-', 2);
  printf("%s ", text);
  printf("%Lg %Lg %Lg\n", sqrtl(2), powl(2, 10), _atold("1.5"));
  printf("%d %d\n", FILENAME_MAX, _MAX_PATH);
  return 0;
}
