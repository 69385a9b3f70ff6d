// stdiostr.h brings printf and cout.
#include <stdiostr.h>

int main() {
  printf("printf\n");
  fflush(stdout);
  cout << "cout" << endl;
  return 0;
}
