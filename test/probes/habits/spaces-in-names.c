/* Spaces in the name of a file or a folder are left out. */
#include <dir.h>
#include <stdio.h>
void list(void)
{
  struct ffblk found;
  printf("%s\n", findfirst("*.*", &found, 0) == 0 ? found.ff_name : "nothing");
}

main()
{
  printf("%d\n", mkdir("my work"));
  printf("%d\n", chdir("my work"));
  fclose(fopen("student record.txt", "w"));
  list();
  printf("%d\n", fclose(fopen("student record.txt", "r")));
  printf("%d\n", rename("student record.txt", "old 1.dat"));
  list();
  printf("%d\n", remove("old 1.dat"));
  list();
  return 0;
}
