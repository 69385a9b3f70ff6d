/* Buttons and a text box. 按钮和文本框。 */
#include <string.h>
#include "TEXT.H"
#include "WIDGETS.H"

Box make_box(int x, int y, int width, int height)
{
    Box box;

    box.x = x;
    box.y = y;
    box.width = width;
    box.height = height;
    return box;
}

/* Whether the event is a click in the box. 是否点击了这个区域。 */
int is_clicked(Box box, Event event)
{
    return event.is_click
        && event.x >= box.x && event.x < box.x + box.width
        && event.y >= box.y && event.y < box.y + box.height;
}

/* A white box with an edge. 带边框的白色方框。 */
void draw_card(Box box, Color edge)
{
    fill_box(box.x, box.y, box.width, box.height, edge);
    fill_box(box.x + 2, box.y + 2, box.width - 4, box.height - 4, CARD);
}

/* A button, with its name in both languages. 带中英文名称的按钮。 */
void draw_button(Box box, const char *chinese, const char *english, Color color)
{
    int middle = box.y + box.height / 2;
    int right = box.x + box.width - 16;

    fill_box(box.x + 2, box.y, box.width - 4, box.height, color);
    fill_box(box.x, box.y + 2, box.width, box.height - 4, color);
    draw_text(box.x + 16, middle - 12, chinese, MEDIUM, CARD);
    draw_text(right - text_width(english, SMALL), middle - 7, english, SMALL, CARD);
}

/* The text so far, and a caret after it. 已输入的文字和光标。 */
void draw_text_box(Box box, const char *text)
{
    int top = box.y + box.height / 2 - 12;

    draw_card(box, TEAL);
    draw_text(box.x + 16, top, text, MEDIUM, INK);
    fill_box(box.x + 18 + text_width(text, MEDIUM), top, 2, 24, CORAL);
}

/* Where the last character starts. 最后一个字符的起始位置。 */
static int last_character(const char *text)
{
    int last = 0, at;

    for (at = 0; at < (int)strlen(text); at += is_hanzi(text[at]) ? 2 : 1)
        last = at;
    return last;
}

/* Applies a key to a text in an array of size bytes.
   按键修改文字，数组共 size 字节。 */
void edit_text(char *text, int size, int key)
{
    int length = (int)strlen(text), last = last_character(text);
    int ends_hanzi = is_hanzi(text[last]) && last == length - 1;
    int needed = is_hanzi((char)key) && !ends_hanzi ? 2 : 1;

    if (key == KEY_BACKSPACE) {
        text[last] = '\0';
    } else if (key >= ' ' && length + needed < size) {
        text[length] = (char)key;
        text[length + 1] = '\0';
    }
}
