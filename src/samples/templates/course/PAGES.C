/*
 * A page draws itself, answers clicks and keys, and returns the next page.
 * 每个页面先画出自己，再处理点击和按键，最后返回下一个页面。
 */
#include <stdio.h>
#include "BOOKS.H"
#include "PAGES.H"
#include "TEXT.H"
#include "WIDGETS.H"

static Box back_button = { 816, 28, 160, 48 };

/* What the inner pages share. 内页共用的标题栏和背景。 */
static void draw_frame(const char *chinese, const char *english)
{
    fill_box(0, 0, SCREEN_WIDTH, 104, TEAL);
    fill_box(0, 104, SCREEN_WIDTH, SCREEN_HEIGHT - 104, PAPER);
    draw_text(48, 28, chinese, LARGE, CARD);
    draw_text(68 + text_width(chinese, LARGE), 56, english, SMALL, RULE);
    draw_button(back_button, "返回", "Back", INK);
}

static int wants_back(Event event)
{
    return is_clicked(back_button, event) || event.key == KEY_ESC;
}

/* A line at the foot of the page. 页面底部的提示。 */
static void draw_message(const char *text, Color color)
{
    fill_box(0, 728, SCREEN_WIDTH, 16, PAPER);
    draw_text(48, 728, text, SMALL, color);
}

/* Saves the records, and says so if it cannot.
   保存记录，失败时给出提示。 */
static int save_or_warn(void)
{
    if (save_books())
        return 1;
    draw_message("无法保存记录  The records could not be saved", CORAL);
    return 0;
}

/* The cover and the menu. 封面和主菜单。 */
Page home_page(void)
{
    Box shelf = make_box(584, 352, 344, 64);
    Box add = make_box(584, 436, 344, 64);
    Box quit = make_box(584, 520, 344, 64);
    Event event;

    fill_box(0, 0, 488, SCREEN_HEIGHT, TEAL);
    fill_box(488, 0, SCREEN_WIDTH - 488, SCREEN_HEIGHT, PAPER);
    if (!draw_bmp(64, 184, "COVER.BMP"))
        draw_text(64, 376, "无法显示封面  The cover cannot be shown", SMALL, CARD);
    draw_text(584, 184, "班级图书角", LARGE, INK);
    fill_box(584, 252, 64, 4, CORAL);
    draw_text(584, 276, "C 语言课程设计  The class's book corner", SMALL, FAINT);
    draw_button(shelf, "浏览书架", "Shelf", TEAL);
    draw_button(add, "添加图书", "Add a book", TEAL);
    draw_button(quit, "退出", "Quit", FAINT);

    for (;;) {
        event = wait_event();
        if (is_clicked(shelf, event))
            return PAGE_SHELF;
        if (is_clicked(add, event))
            return PAGE_ADD;
        if (is_clicked(quit, event) || event.key == KEY_ESC)
            return PAGE_QUIT;
    }
}

/* The cards lie three in a row. 每行三张卡片。 */
static Box card_of(int number)
{
    return make_box(48 + number % 3 * 316, 132 + number / 3 * 148, 296, 128);
}

static Box lend_button(int number)
{
    Box card = card_of(number);

    return make_box(card.x + 20, card.y + 68, 144, 44);
}

static Box remove_button(int number)
{
    Box card = card_of(number);

    return make_box(card.x + 180, card.y + 68, 104, 44);
}

/* Draws a book's card, or clears its place.
   画出一本书的卡片，或清空它的位置。 */
static void draw_book(int number)
{
    Box card = card_of(number), link = remove_button(number);

    if (number >= book_count) {
        fill_box(card.x, card.y, card.width, card.height, PAPER);
        return;
    }
    draw_card(card, RULE);
    draw_text(card.x + 20, card.y + 24, books[number].title, MEDIUM, INK);
    if (books[number].is_lent)
        draw_button(lend_button(number), "归还", "Return", CORAL);
    else
        draw_button(lend_button(number), "借出", "Lend", TEAL);
    draw_text(link.x + 8, link.y + 15, "删除 Delete", SMALL, FAINT);
}

static void draw_shelf(void)
{
    char summary[40];
    int n;

    for (n = 0; n < MAX_BOOKS; n++)
        draw_book(n);
    sprintf(summary, "共 %d 本  Books: %d", book_count, book_count);
    draw_message(summary, FAINT);
}

/* Lends, takes back and deletes books. 借书、还书和删除。 */
Page shelf_page(void)
{
    Event event;
    int n;

    draw_frame("书架", "Shelf");
    draw_shelf();
    for (;;) {
        event = wait_event();
        if (wants_back(event))
            return PAGE_HOME;
        for (n = 0; n < book_count; n++) {
            if (is_clicked(lend_button(n), event)) {
                books[n].is_lent = !books[n].is_lent;
                draw_book(n);
                save_or_warn();
            } else if (is_clicked(remove_button(n), event)) {
                remove_book(n);
                draw_shelf();
                save_or_warn();
            }
        }
    }
}

/* Adds a book and saves it, or says why not.
   添加并保存一本书，不成功则说明原因。 */
static int try_adding(const char *title)
{
    if (title[0] == '\0') {
        draw_message("请先输入书名  Type a title first", CORAL);
        return 0;
    }
    if (book_count == MAX_BOOKS) {
        draw_message("书架已满  The shelf is full", CORAL);
        return 0;
    }
    add_book(title);
    if (save_or_warn())
        return 1;
    remove_book(book_count - 1);
    return 0;
}

/* Asks for a new book's title. 输入新书的书名。 */
Page add_page(void)
{
    Box field = make_box(312, 328, 400, 56);
    Box save = make_box(312, 416, 400, 56);
    char title[TITLE_SIZE] = "";
    Event event;

    draw_frame("添加图书", "Add a book");
    draw_card(make_box(264, 232, 496, 288), RULE);
    draw_text(312, 284, "书名", MEDIUM, INK);
    draw_text(372, 290, "Title", SMALL, FAINT);
    draw_button(save, "保存", "Save (Enter)", TEAL);
    for (;;) {
        draw_text_box(field, title);
        event = wait_event();
        if (wants_back(event))
            return PAGE_HOME;
        if (!is_clicked(save, event) && event.key != KEY_ENTER)
            edit_text(title, sizeof title, event.key);
        else if (try_adding(title))
            return PAGE_SHELF;
    }
}
