/* sys/stat.h: what may be done with a file. */
#define S_IREAD 0x100
#define S_IWRITE 0x80
#define S_IEXEC 0x40
