/* What a program can see of its memory model, and the library's pointers in each. */
#include <alloc.h>
#include <dos.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node { int value; struct node *next; int (*get)(struct node *); };
char *names[] = {"pear", "apple", "fig"}, global[4];
jmp_buf back;

int get(struct node *n) { return n->value; }
int byName(const void *a, const void *b) { return strcmp(*(char **)a, *(char **)b); }
void bye(void) { puts("bye"); }
void leave(void) { longjmp(back, 5); }

void list(char *first, ...) {
  va_list ap;
  char *s;
  va_start(ap, first);
  for (s = first; s; s = va_arg(ap, char *)) printf("%s;", s);
  va_end(ap);
}

void say(char *format, ...) {
  va_list ap;
  va_start(ap, format);
  vprintf(format, ap);
  va_end(ap);
}

int main(int argc, char **argv) {
  char local[16], *block = malloc(40), *end, shown[16];
  struct node *head = NULL, *n;
  struct SREGS segments;
  int i, read;
  printf("%d %d %d %d %d\n", sizeof(char *), sizeof(int (*)()), sizeof(NULL), sizeof(struct node), sizeof(coreleft()));
  printf("%d %d %d\n", sizeof(ptrdiff_t), sizeof(block - end), sizeof(jmp_buf));
  segread(&segments);
  printf("%d %d %d\n", segments.ds == segments.ss, FP_SEG((char far *)local) == _SS, FP_SEG((char far *)global) == _DS);
  printf("%d %u %d\n", sprintf(shown, "%p", block), FP_OFF(farmalloc(5)), coreleft() > 100000L);
  strcpy(block, "a long line of words, 42 left");
  strcpy(local, "12 apples");
  printf("%d %d ", (int)(strchr(block, '4') - block), (int)(strstr(local, "pp") - local));
  printf("%ld ", strtol(block + 21, &end, 10));
  printf("%d ", (int)(end - block));
  strtok(block, ",");
  printf("%d %d\n", (int)(strtok(NULL, " ") - block), strchr(local, 'z') == NULL);
  qsort(names, 3, sizeof *names, byName);
  list(names[0], names[1], names[2], NULL);
  sscanf(local, "%d %s", &read, block);
  say("%d %s %s\n", read, block, (char *)NULL);
  for (i = 1; i < 4; i++) {
    n = calloc(1, sizeof *n);
    n->value = i;
    n->next = head;
    n->get = get;
    head = n;
  }
  for (n = head; n; n = n->next) printf("%d", n->get(n));
  block = realloc(block, 300);
  printf(" %s %d %d\n", block, argc, argv[1] == NULL && strchr(argv[0], '.') != NULL);
  i = setjmp(back);
  if (!i) leave();
  printf("%d\n", i);
  return atexit(bye);
}
