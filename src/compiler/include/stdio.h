/* stdio.h: streams, and formatted input and output. */
#include <_files.h>
#include <stdarg.h>

typedef struct { char __opaque[16]; } FILE;
typedef long fpos_t;

extern FILE _streams[];
#define stdin (&_streams[0])
#define stdout (&_streams[1])
#define stderr (&_streams[2])
#define stdaux (&_streams[3])
#define stdprn (&_streams[4])

#define EOF (-1)
#define BUFSIZ 512
#define OPEN_MAX 20
#define FOPEN_MAX 20
#define FILENAME_MAX 80
#define L_tmpnam 13
#define TMP_MAX 0xffff
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

/* Opening and closing */
FILE *fopen(const char *filename, const char *mode);
FILE *_fsopen(const char *filename, const char *mode, int shflag);
FILE *tmpfile(void);
FILE *freopen(const char *filename, const char *mode, FILE *stream);
FILE *fdopen(int handle, const char *type);
char *tmpnam(char *s);
int fclose(FILE *stream);
int fcloseall(void);
int fflush(FILE *stream);
int flushall(void);
void setbuf(FILE *stream, char *buf);
int setvbuf(FILE *stream, char *buf, int type, size_t size);

/* A stream's state and position */
int feof(FILE *stream);
int ferror(FILE *stream);
void clearerr(FILE *stream);
int fileno(FILE *stream);
int _fileno(FILE *stream);
long ftell(FILE *stream);
int fseek(FILE *stream, long offset, int whence);
void rewind(FILE *stream);
int fgetpos(FILE *stream, fpos_t *pos);
int fsetpos(FILE *stream, const fpos_t *pos);

/* Characters, lines and blocks */
int fgetc(FILE *stream);
int getc(FILE *stream);
int getchar(void);
int fgetchar(void);
int ungetc(int c, FILE *stream);
int fputc(int c, FILE *stream);
int putc(int c, FILE *stream);
int putchar(int c);
int fputchar(int c);
int getw(FILE *stream);
int putw(int w, FILE *stream);
int puts(const char *s);
int fputs(const char *s, FILE *stream);
char *gets(char *s);
char *fgets(char *s, int n, FILE *stream);
size_t fread(void *ptr, size_t size, size_t n, FILE *stream);
size_t fwrite(const void *ptr, size_t size, size_t n, FILE *stream);
void perror(const char *s);

/* Formats */
int printf(const char *format, ...);
int fprintf(FILE *stream, const char *format, ...);
int sprintf(char *buffer, const char *format, ...);
int scanf(const char *format, ...);
int fscanf(FILE *stream, const char *format, ...);
int sscanf(const char *buffer, const char *format, ...);
int vprintf(const char *format, void *arglist);
int vfprintf(FILE *stream, const char *format, void *arglist);
int vsprintf(char *buffer, const char *format, void *arglist);
int vscanf(const char *format, void *arglist);
int vfscanf(FILE *stream, const char *format, void *arglist);
int vsscanf(const char *buffer, const char *format, void *arglist);

/* Turbo C++ declares more here. */
char *strerror(int errnum); /* of string.h */
