/* dos.h: the processor, interrupts, and the services of DOS. */
#include <_ports.h>
#include <_regs.h>

#define MK_FP(seg, ofs) ((void far *)((unsigned long)(seg) << 16 | (unsigned)(ofs)))
#define FP_SEG(p) ((unsigned)((unsigned long)(void far *)(p) >> 16))
#define FP_OFF(p) ((unsigned)(p))

#define FA_NORMAL 0
#define FA_RDONLY 1
#define FA_HIDDEN 2
#define FA_SYSTEM 4
#define FA_LABEL 8
#define FA_DIREC 16
#define FA_ARCH 32

#define _A_NORMAL 0
#define _A_RDONLY 1
#define _A_HIDDEN 2
#define _A_SYSTEM 4
#define _A_VOLID 8
#define _A_SUBDIR 16
#define _A_ARCH 32

/* Ends an interrupt function by going on to another. */
#define _chain_intr(handler) do { (*(handler))(); return; } while (0)

struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };
struct dfree { unsigned df_avail, df_total, df_bsec, df_sclus; };
struct diskfree_t { unsigned total_clusters, avail_clusters, sectors_per_cluster, bytes_per_sector; };
struct find_t { char reserved[21], attrib; unsigned wr_time, wr_date; long size; char name[13]; };

extern unsigned char _osmajor, _osminor;
extern unsigned _version, _stklen, _heaplen;
extern int _8087, _argc;
extern char **_argv;

/* Memory */
int peek(unsigned segment, unsigned offset);
char peekb(unsigned segment, unsigned offset);
void poke(unsigned segment, unsigned offset, int value);
void pokeb(unsigned segment, unsigned offset, int value);
void segread(struct SREGS *segp);
int allocmem(unsigned size, unsigned *segp);
int freemem(unsigned segx);
unsigned _dos_allocmem(unsigned size, unsigned *segp);
unsigned _dos_freemem(unsigned segx);

/* Interrupts */
void interrupt (*getvect(int interruptno))();
void setvect(int interruptno, void interrupt (*isr)());
void disable(void);
void enable(void);
void interrupt (*_dos_getvect(unsigned interruptno))();
void _dos_setvect(unsigned interruptno, void interrupt (*isr)());
void _disable(void);
void _enable(void);
void geninterrupt(int intr_num);
int int86(int intno, union REGS *inregs, union REGS *outregs);
int int86x(int intno, union REGS *inregs, union REGS *outregs, struct SREGS *segregs);
int intdos(union REGS *inregs, union REGS *outregs);
int intdosx(union REGS *inregs, union REGS *outregs, struct SREGS *segregs);
void intr(int intno, struct REGPACK *preg);
int bdos(int dosfun, unsigned dosdx, unsigned dosal);
void ctrlbrk(int (*handler)());
void harderr(int (*handler)());
void hardresume(int axret);
void hardretn(int retn);
int getcbrk(void);
int setcbrk(int cbrkvalue);

/* Drives and files */
void getdfree(unsigned char drive, struct dfree *dtable);
unsigned _dos_getdiskfree(unsigned char drive, struct diskfree_t *dtable);
void _dos_getdrive(unsigned *drivep);
unsigned _dos_open(const char *filename, unsigned oflags, int *handlep);
unsigned _dos_creat(const char *path, unsigned attrib, int *handlep);
unsigned _dos_creatnew(const char *path, unsigned attrib, int *handlep);
unsigned _dos_read(int handle, void far *buf, unsigned len, unsigned *nread);
unsigned _dos_write(int handle, const void far *buf, unsigned len, unsigned *nwritten);
unsigned _dos_close(int handle);
unsigned _dos_getfileattr(const char *path, unsigned *attribp);
unsigned _dos_findfirst(const char *pathname, unsigned attrib, struct find_t *ffblk);
unsigned _dos_findnext(struct find_t *ffblk);
int absread(int drive, int nsects, long lsect, void *buffer);
int abswrite(int drive, int nsects, long lsect, void *buffer);

/* Time and sound */
void delay(unsigned milliseconds);
void sleep(unsigned seconds);
void sound(unsigned frequency);
void nosound(void);
void gettime(struct time *timep);
void getdate(struct date *datep);
void _dos_gettime(struct dostime_t *timep);
void _dos_getdate(struct dosdate_t *datep);
void settime(struct time *timep);
void setdate(struct date *datep);
long dostounix(struct date *d, struct time *t);
void unixtodos(long time, struct date *d, struct time *t);

/* Turbo C++ declares more here. */
int unlink(const char *filename); /* of stdio.h */
