/* One file, open more than once, and removed or renamed while it is open. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>

void show(char *name)
{
  char line[40] = "";
  FILE *file = fopen(name, "r");
  if (file) {
    fgets(line, sizeof line, file);
    fclose(file);
  }
  printf("%s %s [%s]\n", name, file ? "holds" : "is missing", line);
}

int main(void)
{
  FILE *one, *two;
  int handle;

  one = fopen("A.DAT", "w");
  fputs("buffered", one);
  show("A.DAT");
  two = fopen("A.DAT", "r");
  fclose(one);
  printf("%c\n", fgetc(two));
  fclose(two);

  one = fopen("A.DAT", "a");
  two = fopen("A.DAT", "a");
  fputs(" one", one);
  fputs(" two", two);
  fclose(two);
  fclose(one);
  show("A.DAT");

  handle = open("A.DAT", O_RDWR);
  write(handle, "B", 1);
  lseek(handle, 0L, SEEK_SET);
  show("A.DAT");
  close(handle);

  two = fopen("A.DAT", "r");
  one = fopen("TEMP.DAT", "w");
  fputs("replaced", one);
  printf("%d\n", remove("A.DAT"));
  printf("%d\n", rename("TEMP.DAT", "A.DAT"));
  fclose(one);
  fclose(two);
  show("A.DAT");
  show("TEMP.DAT");
  return 0;
}
