/* What dos.h and conio.h share. */
unsigned char inportb(unsigned portid);
int inport(unsigned portid);
int inp(unsigned portid);
unsigned inpw(unsigned portid);
void outportb(unsigned portid, int value);
void outport(unsigned portid, int value);
void outp(unsigned portid, int value);
void outpw(unsigned portid, unsigned value);
