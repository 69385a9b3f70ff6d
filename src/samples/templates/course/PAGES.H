#ifndef PAGES_H
#define PAGES_H

typedef enum { PAGE_HOME, PAGE_SHELF, PAGE_ADD, PAGE_QUIT } Page;

Page home_page(void);
Page shelf_page(void);
Page add_page(void);

#endif
