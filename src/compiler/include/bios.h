/* bios.h: the services of the ROM BIOS. */
#include <_regs.h>

enum {
  _KEYBRD_READ, _KEYBRD_READY, _KEYBRD_SHIFTSTATUS,
  _NKEYBRD_READ = 0x10, _NKEYBRD_READY, _NKEYBRD_SHIFTSTATUS
};

int bioskey(int cmd);
unsigned _bios_keybrd(unsigned cmd);
long biostime(int cmd, long newtime);
int biosequip(void);
int biosmemory(void);

/* Turbo C++ declares more here. */
int int86(int intno, union REGS *inregs, union REGS *outregs); /* of dos.h */
int int86x(int intno, union REGS *inregs, union REGS *outregs, struct SREGS *segregs); /* of dos.h */
