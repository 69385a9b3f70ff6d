/* Types and statements that a later compiler would refuse. */
#include <stdio.h>
main()
{
  long char letter = 'a';
  float mark = 2.5;
  printf("%c %d\n", letter, sizeof letter);
#if __TURBOC__ == 0x200
  switch (mark) {
    case 2: puts("two"); break;
    default: puts("other");
  }
#endif
  return 0;
}
