#ifndef INPUT_H
#define INPUT_H

#define KEY_BACKSPACE 8
#define KEY_ENTER     13
#define KEY_ESC       27

/* A click or a key. 一次点击或按键。 */
typedef struct {
    int is_click;
    int x, y;                   /* of a click  点击的位置 */
    int key;                    /* its character, or 0  按键的字符，没有则为 0 */
} Event;

void open_mouse(void);
Event wait_event(void);

#endif
