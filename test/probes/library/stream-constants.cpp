// The streams' constants, sizes and first settings.
#include <fstream.h>
#include <strstream.h>
#include <iomanip.h>
#include <stdio.h>
int main()
{
  printf("%d %d %d %d %d\n", ios::goodbit, ios::eofbit, ios::failbit, ios::badbit, ios::hardfail);
  printf("%d %d %d %d %d %d %d %d\n", ios::in, ios::out, ios::ate, ios::app, ios::trunc, ios::nocreate, ios::noreplace, ios::binary);
  printf("%d %d %d\n", ios::beg, ios::cur, ios::end);
  printf("%x %x %x %x %x %x %x %x ", ios::skipws, ios::left, ios::right, ios::internal, ios::dec, ios::oct, ios::hex, ios::showbase);
  printf("%x %x %x %x %x %x %x\n", ios::showpoint, ios::uppercase, ios::showpos, ios::scientific, ios::fixed, ios::unitbuf, ios::stdio);
  printf("%lx %lx %lx %d\n", ios::basefield, ios::adjustfield, ios::floatfield, filebuf::openprot);
  printf("%d %d %d %d %d ", sizeof(ios), sizeof(streambuf), sizeof(istream), sizeof(ostream), sizeof(iostream));
  printf("%d %d %d %d ", sizeof(filebuf), sizeof(ifstream), sizeof(ofstream), sizeof(fstream));
  printf("%d %d %d %d\n", sizeof(strstreambuf), sizeof(istrstream), sizeof(ostrstream), sizeof(strstream));
  printf("%d %d\n", sizeof(streampos), sizeof(streamoff));
  ofstream file;
  printf("%lx %lx %lx %lx %lx\n", cin.flags(), cout.flags() & ~ios::unitbuf, cerr.flags(), clog.flags(), file.flags());
  printf("%d %d %d %d\n", cout.width(), cout.precision(), cout.fill(), file.rdstate());
  printf("%d %d %d %d\n", cin.tie() == &cout, cerr.tie() == &cout, clog.tie() == &cout, cout.tie() == 0);
  printf("%lx ", file.setf(ios::hex)); printf("%lx ", file.setf(ios::oct)); printf("%lx ", file.setf(ios::left | ios::fixed));
  printf("%lx ", file.setf(ios::right)); printf("%lx ", file.setf(ios::scientific)); printf("%lx ", file.setf(ios::dec, ios::basefield));
  printf("%lx ", file.setf(ios::showpos | ios::left, ios::adjustfield)); printf("%lx ", file.unsetf(ios::left)); printf("%lx ", file.flags(0));
  printf("%lx\n", file.flags());
  file.clear(ios::eofbit); printf("%d%d%d%d%d ", file.good(), file.eof(), file.fail(), file.bad(), !file);
  file.clear(ios::failbit); printf("%d%d%d%d%d ", file.good(), file.eof(), file.fail(), file.bad(), !file);
  file.clear(ios::badbit); printf("%d%d%d%d%d ", file.good(), file.eof(), file.fail(), file.bad(), !file);
  file.clear(ios::hardfail); printf("%d %d %d %d %d ", file.good(), file.eof(), file.fail(), file.bad(), !file);
  file.clear(); printf("%d\n", file.rdstate());
  long first = ios::bitalloc();
  int word = ios::xalloc();
  printf("%lx %lx %d %d\n", first, ios::bitalloc(), word, ios::xalloc());
  cout.iword(word) = 7;
  printf("%ld\n", cout.iword(word));
  return 0;
}
