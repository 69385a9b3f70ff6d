/* The order in which qsort leaves equal elements. */
#include <stdio.h>
#include <stdlib.h>
struct item { int key; char name; } items[26];
int by_key(const void *a, const void *b) { return ((struct item *)a)->key - ((struct item *)b)->key; }
/* Students often give 1 or -1, and never 0. */
int never_equal(const void *a, const void *b) { return by_key(a, b) > 0 ? 1 : -1; }
void sort(int count, int keys, int (*compare)(const void *, const void *))
{
  int i;
  for (i = 0; i < count; i++) { items[i].key = rand() % keys; items[i].name = 'a' + i; }
  qsort(items, count, sizeof items[0], compare);
  for (i = 0; i < count; i++) putchar(items[i].name);
  putchar(' ');
}
int main(void)
{
  int count, keys;
  for (count = 2; count <= 26; count++) {
    for (keys = 1; keys < 20; keys *= 2) sort(count, keys, by_key);
    sort(count, 5, never_equal);
    putchar('\n');
  }
  return 0;
}
