// What Borland C++ 3.1's library does otherwise than Turbo C++ 3.0's.
#include <fstream.h>
#include <iomanip.h>
#include <strstream.h>
#include <time.h>
int main()
{
  char line[9];
  cout << setw(3) << 'c' << 7 << "|\n";

  istrstream in("ab");
  in.getline(line, 9);
  in.getline(line, 9);
  cout << in.rdstate() << "\n";

  { ofstream made("T.TXT"); made << "abcd"; }
  { fstream both("T.TXT", ios::in | ios::out); both.get(); both << "X"; }
  { ifstream back("T.TXT"); back >> line; cout << line << "\n"; }

  static struct tm noon = {0, 0, 12};
  strftime(line, 9, "%I", &noon);
  cout << line << "\n";
  return 0;
}
