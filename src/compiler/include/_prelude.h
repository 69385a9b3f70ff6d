/* What every source file starts with. */
#define __MSDOS__ 1
#define __CDECL__ 1
#define __DATE__ "Sep 01 2013"
#define __TIME__ "10:00:00"

#if defined(__COMPACT__) || defined(__LARGE__) || defined(__HUGE__)
#define __FAR_DATA 1
#define NULL 0L
#else
#define NULL 0
#endif

/* Borland's headers define these for their prototypes, and programs imitate those. */
#define _Cdecl cdecl
#define _CType cdecl
#define _FAR
#define _FARFUNC

typedef unsigned size_t;

/* The pseudo-registers. */
extern unsigned _AX, _BX, _CX, _DX, _SP, _BP, _SI, _DI, _DS, _ES, _FLAGS, _CS, _SS;
extern unsigned char _AL, _AH, _BL, _BH, _CL, _CH, _DL, _DH;

#ifdef __cplusplus
#include <_new.h>
#endif
