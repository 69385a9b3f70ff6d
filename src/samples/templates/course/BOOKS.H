#ifndef BOOKS_H
#define BOOKS_H

#define MAX_BOOKS  12
#define TITLE_SIZE 21           /* ten hanzi, and the end mark  十个汉字加结束符 */

typedef struct {
    char title[TITLE_SIZE];
    int is_lent;
} Book;

extern Book books[MAX_BOOKS];
extern int book_count;

void load_books(void);
int save_books(void);
void add_book(const char *title);
void remove_book(int number);

#endif
