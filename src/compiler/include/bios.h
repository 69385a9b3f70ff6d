/* bios.h: the services of the ROM BIOS. */
#include <_regs.h>

int bioskey(int cmd);
long biostime(int cmd, long newtime);
int biosequip(void);
int biosmemory(void);
