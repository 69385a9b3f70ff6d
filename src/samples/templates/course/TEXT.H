#ifndef TEXT_H
#define TEXT_H

#include "SCREEN.H"

typedef enum { SMALL, MEDIUM, LARGE } Font;     /* 16, 24, 48 */

int open_fonts(void);
void close_fonts(void);
int is_hanzi(char byte);
int text_width(const char *text, Font font);
void draw_text(int x, int y, const char *text, Font font, Color color);

#endif
