#ifndef WIDGETS_H
#define WIDGETS_H

#include "INPUT.H"
#include "SCREEN.H"

typedef struct {
    int x, y, width, height;
} Box;

Box make_box(int x, int y, int width, int height);
int is_clicked(Box box, Event event);
void draw_card(Box box, Color edge);
void draw_button(Box box, const char *chinese, const char *english, Color color);
void draw_text_box(Box box, const char *text);
void edit_text(char *text, int size, int key);

#endif
