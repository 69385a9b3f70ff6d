/* Folders and searches, through the library and through DOS. */
#include <dir.h>
#include <dos.h>
#include <errno.h>
#include <io.h>
#include <stdio.h>
union REGS r;
void say(char *what, int result) { printf("%s %d", what, result); if (result == -1) printf(" errno %d", errno); putchar('\n'); }
void make(char *name) { FILE *file = fopen(name, "w"); fputs("abc", file); fclose(file); }
void list(char *pattern, int attributes)
{
  struct ffblk found;
  int done;
  printf("%s with %02x:", pattern, attributes);
  for (done = findfirst(pattern, &found, attributes); !done; done = findnext(&found))
    printf(" %s/%02x/%ld", found.ff_name, found.ff_attrib, found.ff_attrib & FA_DIREC ? 0L : found.ff_fsize);
  printf(" errno %d\n", errno);
}
void dos(char *what, unsigned ax, unsigned cx, char *name)
{
  r.x.ax = ax; r.x.cx = cx; r.x.dx = (unsigned)name; intdos(&r, &r);
  if (r.x.cflag) printf("%s: error %d\n", what, r.x.ax); else printf("%s: done\n", what);
}
int main(void)
{
  char here[80], block[43];
  say("mkdir", mkdir("top")); say("again", mkdir("TOP")); say("chdir", chdir("top"));
  say("long", mkdir("verylongname.type")); say("inner", mkdir("sub")); say("nowhere", mkdir("none\\x"));
  make("a.txt"); make("ab.dat"); make("sub/b"); make("highscores.text");
  printf("over a file %d\n", mkdir("a.txt")); say("into a file", chdir("a.txt")); say("into nothing", chdir("none"));
  printf("folder opened %d\n", fopen("sub", "w") != NULL);
  list("*.*", 0); list("*.*", FA_DIREC); list("*", FA_DIREC); list("a?.*", 0); list("sub\\*.*", 0); list("sub", FA_DIREC);
  list("highscores.text", 0); list("*.zzz", 0);
  say("chdir", chdir("c:\\top\\sub\\..\\verylongname.type")); puts(getcwd(here, 80));
  say("getcurdir", getcurdir(0, here)); puts(here);
  printf("too short %d", getcwd(here, 5) == NULL); printf(" errno %d\n", errno);
  say("rmdir current", rmdir("\\top\\verylong.typ")); chdir("..");
  say("rmdir", rmdir("verylong.typ")); say("rmdir full", rmdir("sub")); say("rmdir missing", rmdir("none"));
  say("access", access("sub", 0)); say("unlink folder", unlink("sub"));
  say("move", rename("a.txt", "sub\\c.txt")); say("rename folder", rename("sub", "new")); list("new\\*.*", 0);
  dos("attributes", 0x4300, 0, "new"); printf("%02x\n", r.x.cx & FA_DIREC);
  dos("attributes", 0x4300, 0, "ab.dat"); printf("%02x\n", r.x.cx);
  dos("missing", 0x4300, 0, "none.txt"); dos("open", 0x3d00, 0, "none.txt"); dos("delete", 0x4100, 0, "none.txt");
  dos("mkdir", 0x3900, 0, "new"); dos("chdir", 0x3b00, 0, "none"); dos("rmdir", 0x3a00, 0, "new"); dos("create new", 0x5b00, 0, "ab.dat");
  dos("block", 0x1a00, 0, block); dos("search", 0x4e00, 0, "*.dat"); puts(block + 30); dos("next", 0x4f00, 0, ""); dos("search", 0x4e00, 0, "*.zzz");
  r.x.bx = 17; dos("close", 0x3e00, 0, "");
  unlink("new\\b"); unlink("new\\c.txt"); rmdir("new"); unlink("ab.dat"); unlink("highscor.tex"); chdir("\\"); say("tidy", rmdir("top"));
  say("above the root", chdir("..")); puts(getcwd(here, 80));
  return 0;
}
