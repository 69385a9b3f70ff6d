/* Reading and writing where there is no file: fopen has failed, the file is closed, or it was opened the other way. */
#include <stdio.h>
#include <string.h>
char untouched[20];
FILE *file;

/* "spoilt" says that the program would end with "Null pointer assignment". */
void show(char *name, int result)
{
  int ended = feof(file) != 0, failed = ferror(file) != 0;
  int spoilt = memcmp((char *)0, untouched, sizeof untouched) != 0;
  memcpy((char *)0, untouched, sizeof untouched);
  printf("%s: %d, ended %d, failed %d, spoilt %d\n", name, result, ended, failed, spoilt);
}

main()
{
  char text[9];
  int number;
  memcpy(untouched, (char *)0, sizeof untouched);
  file = fopen("NONE.TXT", "r");
  show("nothing", 0);
  show("fgetc", fgetc(file));
  show("fgets", fgets(text, sizeof text, file) != NULL);
  show("fscanf", fscanf(file, "%d", &number));
  show("fread", fread(text, 1, 4, file));
  show("fputc", fputc('a', file));
  show("fputs", fputs("ab", file));
  show("fwrite", fwrite(text, 1, 4, file));
  show("fclose", fclose(file));
  fclose(fopen("SOME.TXT", "w"));
  file = fopen("SOME.TXT", "w");
  show("reading what is open for writing", fgetc(file));
  fclose(file);
  show("reading what is closed", fgetc(file));
  return 0;
}
