/* conio.h: the text screen and the keyboard. */
#include <_colours.h>
#include <_ports.h>

enum { BLINK = 128 };
enum text_modes { LASTMODE = -1, BW40, C40, BW80, C80, MONO = 7, C4350 = 64 };
enum { _NOCURSOR, _SOLIDCURSOR, _NORMALCURSOR };

struct text_info {
  unsigned char winleft, wintop, winright, winbottom;
  unsigned char attribute, normattr, currmode;
  unsigned char screenheight, screenwidth, curx, cury;
};

extern int directvideo, _wscroll;

/* Writing */
int putch(int c);
int cputs(const char *str);
int cprintf(const char *format, ...);
void clreol(void);
void delline(void);
void insline(void);

/* The whole screen */
void clrscr(void);
void textmode(int newmode);
int gettext(int left, int top, int right, int bottom, void *destin);
int puttext(int left, int top, int right, int bottom, void *source);
int movetext(int left, int top, int right, int bottom, int destleft, int desttop);

/* The window, the cursor and the colours */
void window(int left, int top, int right, int bottom);
void gotoxy(int x, int y);
int wherex(void);
int wherey(void);
void textattr(int newattr);
void textcolor(int newcolor);
void textbackground(int newcolor);
void highvideo(void);
void lowvideo(void);
void normvideo(void);
void gettextinfo(struct text_info *r);
void _setcursortype(int cur_t);

/* Keys */
int kbhit(void);
int getch(void);
int getche(void);
int ungetch(int ch);
int cscanf(const char *format, ...);
char *getpass(const char *prompt);
char *cgets(char *str);

/* As later compilers spell them */
int _kbhit(void);
int _getch(void);
int _getche(void);
int _ungetch(int ch);
int _putch(int c);
int _cputs(const char *str);
int _cprintf(const char *format, ...);
