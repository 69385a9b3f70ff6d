/* A local that is not set holds what was on the stack, which is seldom 0 or anything else that a program looks for. */
#include <stdio.h>
main()
{
  int choice, found, count, turns = 0;
  while (choice != 0) {
    turns++;
    choice = 0;
  }
  if (turns > 1) found = 0;
  sscanf("none", "%d", &count);
  printf("%d %d %d\n", turns, found == 0, count == 0);
  return 0;
}
