// How whole numbers, characters, strings and pointers are written.
#include <stdio.h>
#include <string.h>
#include <strstream.h>
#include <iomanip.h>
enum Colour { RED, GREEN };
void row(long flags)
{
  cout.flags(flags);
  cout << 0 << " " << 42 << " " << -42 << " " << 65535U << " " << 100000L << " " << -100000L << " " << 4000000000UL;
  cout << " " << (short)-3 << " " << (unsigned short)65000U << " " << 0U << " " << (-2147483647L - 1) << "|";
  cout << setw(8) << 42 << "|" << setw(8) << -42 << "|" << setw(8) << "ab" << "|" << setw(4) << 'c' << "|" << setw(1) << 123 << "|\n";
}
int main()
{
  cout.fill('.');
  row(0); row(ios::hex); row(ios::oct); row(ios::hex | ios::showbase); row(ios::oct | ios::showbase);
  row(ios::hex | ios::showbase | ios::uppercase); row(ios::showpos); row(ios::showpos | ios::hex); row(ios::left); row(ios::right);
  row(ios::internal); row(ios::internal | ios::showpos); row(ios::internal | ios::hex | ios::showbase); row(ios::internal | ios::oct | ios::showbase);
  row(ios::left | ios::right); row(ios::left | ios::internal); row(ios::hex | ios::dec); row(ios::hex | ios::oct); row(ios::oct | ios::dec);
  cout.flags(0);
  cout << setw(5) << 'a' << 'b' << 1 << "|" << setw(5) << (unsigned char)'a' << (signed char)'b' << "x|" << setw(5) << "" << "|\n";
  cout << setw(5); cout.put('p'); cout << 1 << "|" << setw(5); cout.write("wx", 2); cout << 1 << "|" << setw(5) << endl << 1 << "|\n";
  cout << setw(-4) << 1 << "|" << setw(100) << 1 << "|" << GREEN << "\n";
  char got[20], wanted[20];
  ostrstream address(got, 20);
  address << (void *)0xabc << ends;
  sprintf(wanted, "0x%x0abc", _DS);
  cout << strcmp(got, wanted) << "\n";
  cout.flags(0);
  cout << (unsigned char *)"u" << (signed char *)"s" << "[" << (char *)0 << "]" << cout.rdstate() << "\n";
  cout << setbase(16) << 255 << setbase(8) << " " << 8 << setbase(10) << " " << 9 << hex << setbase(2) << " " << 17 << hex << setbase(0) << " " << 17 << "\n";
  cout << setiosflags(ios::left) << setiosflags(ios::right) << setw(4) << 1 << resetiosflags(ios::left) << setw(4) << 1 << "\n";
  cout << hex << setiosflags(ios::oct) << 17 << setiosflags(ios::dec) << " " << 17 << flush << "\n";
  return 0;
}
