/* scanf at the edges of its conversions. */
#include <stdio.h>
#include <string.h>

char *numbers[][2] = {
  {"5% 6", "%d%% %d"}, {"5 %6", "%d%%%d"}, {"", "%d"}, {"x", "%d"}, {"-", "%d"}, {"- 5", "%d%d"},
  {"70000 1", "%d%d"}, {"0x1f 017", "%i%i"}, {"1f 10", "%X%d"}, {"12345", "%2d%2d"}, {"5 ,6", "%d,%d"},
  {"5", "%*d%d"}, {"5.7 6", "%d%d"}, {"5 6", "%0d%d"}, {"5 6", "%.2d%d"}, {"5 6", "%d%z%d"}
};
char *texts[][2] = {
  {"ab cd", "%[a-c]%s"}, {"ab cd", "%[x]%s"}, {"\nab", "%[^\n]%s"}, {" a", "%c%c"}, {"a]b-", "%[]a]%s"},
  {"a-z", "%[a-]%s"}, {"cab", "%[c-a]%s"}, {"", "%[a]"}, {"ab cd", "%S%s"}, {"ab cd", "%[ab"}
};

int main(void)
{
  int i, count, first[2], second;
  char s[9], t[9];
  for (i = 0; i < sizeof numbers / sizeof *numbers; i++) {
    first[0] = first[1] = second = 99;
    count = sscanf(numbers[i][0], numbers[i][1], first, &second);
    printf("%d: %d fields, %d %d %d\n", i, count, first[0], first[1], second);
  }
  for (i = 0; i < sizeof texts / sizeof *texts; i++) {
    strcpy(s, "?");
    strcpy(t, "?");
    count = sscanf(texts[i][0], texts[i][1], s, t);
    printf("%d: %d fields, [%s] [%s]\n", i, count, s, t);
  }
  printf("[%*d] [%010.2f] [%010f] [%D]\n", -5, 1, -3.75, -3.75);
  return 0;
}
