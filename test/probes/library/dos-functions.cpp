// The rarer functions of DOS and of the C library, and the constants that go with them.
#include <alloc.h>
#include <bios.h>
#include <dir.h>
#include <dirent.h>
#include <dos.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <locale.h>
#include <process.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/timeb.h>
#include <time.h>
#define SHOW(x) printf("%s = %ld; ", #x, (long)(x))
int ticks, heard;
void interrupt (*oldTimer)(...);
void interrupt countTick(...) { ticks++; _chain_intr(oldTimer); ticks = 1000; }
void hear(int number) { heard = number; }

void handles()
{
  int handle;
  unsigned count, attributes;
  char text[8] = "";
  SHOW(_dos_creat("A.TXT", _A_NORMAL, &handle)); SHOW(handle);
  SHOW(_dos_write(handle, "one\ntwo", 7, &count)); SHOW(count); SHOW(_dos_close(handle));
  SHOW(_dos_creatnew("A.TXT", 0, &handle)); SHOW(errno);
  SHOW(_dos_open("NONE", O_RDONLY, &handle)); SHOW(errno);
  SHOW(_dos_open("A.TXT", O_RDONLY, &handle)); SHOW(_dos_read(handle, text, 3, &count)); puts(text);
  SHOW(_dos_close(handle)); SHOW(_dos_close(handle));
  SHOW(_dos_getfileattr("A.TXT", &attributes)); SHOW(attributes); SHOW(_chmod("A.TXT", 0)); SHOW(_chmod("NONE", 0));
  SHOW(chmod("A.TXT", S_IREAD | S_IWRITE)); SHOW(chmod("NONE", S_IWRITE));
  handle = open("A.TXT", O_RDWR | O_BINARY);
  SHOW(chsize(handle, 5)); SHOW(filelength(handle)); SHOW(chsize(handle, 9)); SHOW(filelength(handle)); SHOW(tell(handle));
  SHOW(setmode(handle, O_TEXT)); write(handle, "\n", 1); SHOW(tell(handle));
  struct stat facts;
  SHOW(fstat(handle, &facts)); SHOW(facts.st_size); SHOW(facts.st_mode); SHOW(facts.st_nlink); close(handle);
  SHOW(stat("A.TXT", &facts)); SHOW(facts.st_size); SHOW(facts.st_mode); SHOW(stat("NONE", &facts));
  mkdir("D"); SHOW(stat("D", &facts)); SHOW(facts.st_mode); SHOW(sizeof facts);
  SHOW((char *)&facts.st_size - (char *)&facts); SHOW((char *)&facts.st_mode - (char *)&facts);
  SHOW(S_IFMT); SHOW(S_IFDIR); SHOW(S_IFREG); SHOW(S_IFCHR);
  FILE *file = tmpfile();
  fputs("kept", file); rewind(file); puts(fgets(text, 8, file)); fclose(file);
  union REGS r; r.x.ax = 0x3d00; r.x.dx = (unsigned)"NONE"; _doserrno = 0; intdos(&r, &r); SHOW(_doserrno); SHOW(errno);
}

void searches()
{
  struct find_t found;
  SHOW(_dos_findfirst("A.*", _A_NORMAL, &found)); SHOW(found.size); puts(found.name); SHOW(_dos_findnext(&found));
  SHOW(sizeof found); SHOW(_A_RDONLY); SHOW(_A_HIDDEN); SHOW(_A_SYSTEM); SHOW(_A_VOLID); SHOW(_A_SUBDIR); SHOW(_A_ARCH);
  fclose(fopen("D\\B.DAT", "w"));
  DIR *folder = opendir("D");
  for (struct dirent *entry; (entry = readdir(folder)) != NULL;) printf("%s; ", entry->d_name);
  rewinddir(folder); puts(readdir(folder)->d_name); SHOW(closedir(folder)); SHOW(opendir("NONE") == NULL);
  puts(searchpath("a.txt") + 1); SHOW(searchpath("NONE") == NULL);
  unsigned drive; _dos_getdrive(&drive); SHOW(drive == getdisk() + 1);
  struct diskfree_t space; SHOW(_dos_getdiskfree(0, &space)); SHOW(space.bytes_per_sector); SHOW(space.avail_clusters <= space.total_clusters);
}

void machine()
{
  unsigned segment;
  long count;
  SHOW(allocmem(100, &segment)); SHOW(freemem(segment));
  SHOW(allocmem(0xffffu, &segment) == -1); SHOW(errno);
  SHOW(_dos_allocmem(100, &segment)); SHOW(_dos_freemem(segment)); SHOW(_dos_allocmem(0xffffu, &segment));
  SHOW(_version); SHOW(_bios_memsize()); SHOW(_bios_equiplist() == biosequip());
  SHOW(_bios_timeofday(_TIME_GETCLOCK, &count)); SHOW(biostime(0, 0) - count < 2); SHOW(_TIME_SETCLOCK);
  oldTimer = getvect(0x1c); setvect(0x1c, countTick); while (ticks < 2) delay(1); setvect(0x1c, oldTimer); SHOW(ticks);
  struct timeb now; ftime(&now); SHOW(time(NULL) - now.time < 2); SHOW(now.millitm < 1000); SHOW(sizeof now);
  SHOW(calloc(300, 300) == NULL);
  SHOW(signal(SIGTERM, hear) == 0); SHOW(raise(SIGTERM)); SHOW(heard); SHOW(signal(SIGTERM, (void (*)(int))SIG_IGN) == 0); SHOW(raise(SIGTERM));
  SHOW((int)signal(99, hear)); SHOW(raise(99)); SHOW(SIGINT); SHOW(SIGILL); SHOW(SIGFPE); SHOW(SIGSEGV); SHOW(SIGABRT);
  SHOW((int)SIG_IGN); SHOW((int)SIG_ERR);
  SHOW(setlocale(LC_ALL, "") == NULL); SHOW(setlocale(LC_ALL, "Spanish") == NULL); puts(setlocale(LC_ALL, "C")); puts(setlocale(LC_ALL, NULL));
  SHOW(LC_ALL); SHOW(LC_COLLATE); SHOW(LC_CTYPE); SHOW(LC_MONETARY); SHOW(LC_NUMERIC); SHOW(LC_TIME);
  SHOW(spawnl(P_WAIT, "NONE.EXE", NULL)); SHOW(errno); SHOW(execl("NONE.EXE", NULL)); SHOW(P_WAIT); SHOW(P_NOWAIT); SHOW(P_OVERLAY);
}

int main()
{
  handles();
  searches();
  machine();
  printf("\n");
  return 0;
}
