/* bios.h: the services of the ROM BIOS. */
#include <_regs.h>

enum {
  _KEYBRD_READ, _KEYBRD_READY, _KEYBRD_SHIFTSTATUS,
  _NKEYBRD_READ = 0x10, _NKEYBRD_READY, _NKEYBRD_SHIFTSTATUS
};
enum { _TIME_GETCLOCK, _TIME_SETCLOCK };

int bioskey(int cmd);
unsigned _bios_keybrd(unsigned cmd);
long biostime(int cmd, long newtime);
int biosequip(void);
int biosmemory(void);
unsigned _bios_timeofday(int cmd, long *timep);
unsigned _bios_equiplist(void);
unsigned _bios_memsize(void);
int biosdisk(int cmd, int drive, int head, int track, int sector, int nsects, void *buffer);
int bioscom(int cmd, char abyte, int port);
int biosprint(int cmd, int abyte, int port);

/* Turbo C++ declares more here. */
int int86(int intno, union REGS *inregs, union REGS *outregs); /* of dos.h */
int int86x(int intno, union REGS *inregs, union REGS *outregs, struct SREGS *segregs); /* of dos.h */
