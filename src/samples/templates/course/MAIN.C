/*
 * A class's book corner: a course design to grow your own from.
 * 班级图书角：一个小型课程设计，可以在此基础上扩展。
 *
 *   PAGES.C    one function for each page      每个页面一个函数
 *   BOOKS.C    the records, and their file     记录及其文件
 *   WIDGETS.C  buttons and a text box          按钮和文本框
 *   INPUT.C    the mouse and the keyboard      鼠标和键盘
 *   TEXT.C     Chinese and English text        中英文显示
 *   SCREEN.C   1024 x 768, and BMP pictures    显示模式和 BMP 图片
 */
#include <stdio.h>
#include "BOOKS.H"
#include "INPUT.H"
#include "PAGES.H"
#include "SCREEN.H"
#include "TEXT.H"

int main(void)
{
    Page page = PAGE_HOME;

    if (!open_fonts())
        return 1;
    if (!open_screen()) {
        printf("This card has no mode of 1024 x 768 in 64K colours.\n");
        return 1;
    }
    open_mouse();
    load_books();

    /* Each page returns the next one. 每个页面返回下一个页面。 */
    while (page != PAGE_QUIT) {
        switch (page) {
        case PAGE_SHELF:
            page = shelf_page();
            break;
        case PAGE_ADD:
            page = add_page();
            break;
        default:
            page = home_page();
            break;
        }
    }

    close_screen();
    close_fonts();
    return 0;
}
