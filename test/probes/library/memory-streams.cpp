// Streams in memory, and manipulators and buffers of a program's own.
#include <strstream.h>
#include <iomanip.h>
#include <stdio.h>
#include <string.h>
ostream &tab(ostream &out) { return out << "->"; }
class Upper : public streambuf {
public:
  int overflow(int c) { if (c != EOF) putchar(c >= 'a' && c <= 'z' ? c - 32 : c); return 0; }
};
int main()
{
  char s[12];
  { memset(s, '.', 11); s[11] = 0; ostrstream out(s, 4); out << "abcdef"; printf("%s %d %d\n", s, out.rdstate(), out.pcount()); }
  { memset(s, '.', 11); ostrstream out(s, 4); out << "abcd"; printf("%d", out.rdstate()); out << 'e'; printf(" %s %d\n", s, out.rdstate()); }
  { memset(s, '.', 11); ostrstream out(s, 4); out.write("abcdef", 6); printf("%s %d\n", s, out.rdstate()); }
  { strcpy(s, "ab"); ostrstream out(s, 12, ios::app); out << "cd" << ends; printf("%s %d\n", s, out.pcount()); }
  { strcpy(s, "ab"); ostrstream out(s, 12, ios::ate); printf("%ld", out.tellp()); out << "cd" << ends; printf(" %s\n", s); }
  { ostrstream out(s, 12); out << "abcd" << ends; out.seekp(1); out << "X"; printf("%s %ld %d", s, out.tellp(), out.pcount()); out.seekp(1, ios::cur); out << "Y"; printf(" %s", s); out.seekp(20); printf(" %d\n", out.rdstate()); }
  { ostrstream out; printf("%d", out.pcount()); for (int i = 0; i < 300; i++) out << i % 10; out << ends; char *text = out.str(); printf(" %d %d %.12s", out.pcount(), strlen(text), text); delete text; printf("\n"); }
  { ostrstream out; out << "ab" << ends; out.str(); out.rdbuf()->freeze(0); out.seekp(2); out << "c" << ends; printf("%s\n", out.str()); }
  { ostrstream out; printf("%d\n", out.str() == 0); }
  { strstream both; both << 12 << " " << 3.5 << " word"; int n; double x; both >> n >> x >> s; printf("%d %g %s %d", n, x, s, both.rdstate()); both.clear(); both << " 7 "; both >> n; printf(" %d %d\n", n, both.rdstate()); }
  { strcpy(s, "5 6"); strstream both(s, 12, ios::in); int n = 0; both >> n; printf("%d %d\n", n, both.rdstate()); }
  { strcpy(s, "5 6"); strstream both(s, 12, ios::in | ios::out); int n = 0; both << "8 "; both >> n; printf("%d %d %s\n", n, both.rdstate(), s); }
  { istrstream in("123456", 3); int n; in >> n; printf("%d %d\n", n, in.rdstate()); }
  { istrstream in("abcdef"); in.seekg(2); printf("%c", in.get()); in.seekg(1, ios::cur); printf("%c", in.get()); in.seekg(-1, ios::end); printf("%c", in.get()); printf(" %ld", in.tellg()); in.seekg(9); printf(" %d\n", in.rdstate()); }
  { ostrstream out(s, 12); out << "a" << tab << 1 << ends; printf("%s\n", s); }
  { Upper upper; ostream out(&upper); out << "shout " << 12 << endl; }
  { ostrstream out(s, 12); ostream_withassign other; other = out; other << "via" << ends; printf("%s\n", s); }
  { ostrstream out(s, 12); out.clear(ios::eofbit); out << "e" << ends; printf("%d %d", out.rdstate(), out.pcount()); out.clear(ios::failbit); out << "f" << 1 << 'c' << 1.5; printf(" %d %d", out.rdstate(), out.pcount());
    out.put('p'); printf(" %d", out.pcount()); out.write("w", 1); printf(" %d", out.pcount()); out << setw(3) << 1; printf(" %d\n", out.width()); }
  return 0;
}
