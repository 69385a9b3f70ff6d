/* The records, and the file that keeps them.
   图书记录，以及保存它们的文件。 */
#include <stdio.h>
#include <string.h>
#include "BOOKS.H"

#define BOOKS_FILE "BOOKS.DAT"

Book books[MAX_BOOKS];
int book_count;

/* Without the file, the shelf is empty.
   读取记录；没有文件时书架为空。 */
void load_books(void)
{
    FILE *file = fopen(BOOKS_FILE, "rb");

    if (file != NULL) {
        book_count = (int)fread(books, sizeof(Book), MAX_BOOKS, file);
        fclose(file);
    }
}

/* Writes all the records; 0 if it cannot. 写入全部记录，失败返回 0。 */
int save_books(void)
{
    FILE *file = fopen(BOOKS_FILE, "wb");
    int written;

    if (file == NULL)
        return 0;
    written = (int)fwrite(books, sizeof(Book), book_count, file);
    return fclose(file) == 0 && written == book_count;
}

/* The caller makes sure that there is room. 调用者须保证书架未满。 */
void add_book(const char *title)
{
    strncpy(books[book_count].title, title, TITLE_SIZE - 1);
    books[book_count].is_lent = 0;
    book_count++;
}

/* The later books move up. 后面的记录依次前移。 */
void remove_book(int number)
{
    int n;

    book_count--;
    for (n = number; n < book_count; n++)
        books[n] = books[n + 1];
}
