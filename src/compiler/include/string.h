/* string.h: strings, and blocks of memory. */
#include <mem.h>

/* Copying and changing */
size_t strlen(const char *s);
char *strcpy(char *dest, const char *src);
char *stpcpy(char *dest, const char *src);
char *strncpy(char *dest, const char *src, size_t maxlen);
char *strcat(char *dest, const char *src);
char *strncat(char *dest, const char *src, size_t maxlen);
char *strdup(const char *s);
char *strupr(char *s);
char *strlwr(char *s);
char *strrev(char *s);
char *strset(char *s, int ch);
char *strnset(char *s, int ch, size_t n);

/* Comparing */
int strcmp(const char *s1, const char *s2);
int strncmp(const char *s1, const char *s2, size_t maxlen);
int stricmp(const char *s1, const char *s2);
int strcmpi(const char *s1, const char *s2);
int strnicmp(const char *s1, const char *s2, size_t maxlen);
int strncmpi(const char *s1, const char *s2, size_t n);

/* Searching */
char *strchr(const char *s, int c);
char *strrchr(const char *s, int c);
char *strstr(const char *s1, const char *s2);
char *strpbrk(const char *s1, const char *s2);
size_t strspn(const char *s1, const char *s2);
size_t strcspn(const char *s1, const char *s2);
char *strtok(char *s1, const char *s2);

char *strerror(int errnum);
int strcoll(const char *s1, const char *s2);
size_t strxfrm(char *s1, const char *s2, size_t n);

/* As later compilers spell them */
char *_stpcpy(char *dest, const char *src);
char *_strdup(const char *s);
int _stricmp(const char *s1, const char *s2);
char *_strupr(char *s);
char *_strlwr(char *s);
char *_strrev(char *s);

/* The same, for far pointers */
char far *_fstrdup(const char far *s);
size_t _fstrlen(const char far *s);
char far *_fstrcpy(char far *dest, const char far *src);
char far *_fstrncpy(char far *dest, const char far *src, size_t maxlen);
char far *_fstrcat(char far *dest, const char far *src);
char far *_fstrncat(char far *dest, const char far *src, size_t maxlen);
char far *_fstrupr(char far *s);
char far *_fstrlwr(char far *s);
char far *_fstrrev(char far *s);
char far *_fstrset(char far *s, int ch);
char far *_fstrnset(char far *s, int ch, size_t n);
int _fstrcmp(const char far *s1, const char far *s2);
int _fstrncmp(const char far *s1, const char far *s2, size_t maxlen);
int _fstricmp(const char far *s1, const char far *s2);
int _fstrnicmp(const char far *s1, const char far *s2, size_t maxlen);
char far *_fstrchr(const char far *s, int c);
char far *_fstrrchr(const char far *s, int c);
char far *_fstrstr(const char far *s1, const char far *s2);
char far *_fstrpbrk(const char far *s1, const char far *s2);
size_t _fstrspn(const char far *s1, const char far *s2);
size_t _fstrcspn(const char far *s1, const char far *s2);
char far *_fstrtok(char far *s1, const char far *s2);
