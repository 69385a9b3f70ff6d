/* Insertion into a sorted list on the heap: all its work is through pointers, which the large model makes far. */
#include <stdio.h>
#include <stdlib.h>
#define ROUNDS 200
struct node { struct node *next; int value; };
void insert(struct node **link, struct node *fresh) {
  while (*link && (*link)->value < fresh->value) link = &(*link)->next;
  fresh->next = *link;
  *link = fresh;
}
int main(void) {
  struct node *head, *node;
  int round, i;
  long seed = 1, sum = 0;
  for (round = 0; round < ROUNDS; round++) {
    head = NULL;
    for (i = 0; i < 2000; i++) {
      node = malloc(sizeof *node);
      node->value = (int)(seed = (seed * 1103 + 12345) % 32749);
      insert(&head, node);
    }
    sum += head->next->value;
    while (head) { node = head; head = head->next; free(node); }
  }
  printf("%ld\n", sum);
  return 0;
}
