// How values are read: what is taken, what is left, and the stream's state.
#include <strstream.h>
#include <iomanip.h>
#include <stdio.h>
void rest(istream &in)
{
  printf(" s%d g%d [", in.rdstate(), in.gcount());
  for (int c; (c = in.rdbuf()->sbumpc()) != EOF;) printf(c == '\n' ? "$" : "%c", c);
  printf("]; ");
}
char *wholes[] = {"", " ", "12", "12 ", "-12x", "+7,", "- 5", "-", "x", "010 ", "089 ", "0x1F ", "0X", "0xg", "0", "0 ", "70000 ", "5000000000 ", "1.5", "\n\t 3\n", "ff ", "--1", "-0x10 ", "9a "};
char *reals[] = {"", " ", "1.5", "1.5 ", "-2 ", "+.5x", ".", ". ", "x", "1e3 ", "1E-2 ", "1e ", "1e+ ", "1ex", "1.2.3", "5. ", "- ", "e5 ", "1,5", "010 ", "0x10 ", "1e40 ", "-x"};
char *lines[] = {"", "\n", "ab", "ab\n", "abc\nd", "abcd\ne", "abcde\nf", "  a b\n", "abcd", "abc"};
int main()
{
  static long bases[] = {0, ios::dec, ios::oct, ios::hex};
  int i;
  for (i = 0; i < sizeof wholes / sizeof wholes[0]; i++) {
    printf("%2d ", i);
    for (int b = 0; b < 4; b++) { istrstream in(wholes[i]); in.setf(bases[b], ios::basefield); long n = 77; in >> n; printf("%ld", n); rest(in); }
    { istrstream in(wholes[i]); int n = 77; in >> n; printf("%d", n); rest(in); }
    { istrstream in(wholes[i]); unsigned n = 77; in >> n; printf("%u", n); rest(in); }
    { istrstream in(wholes[i]); unsigned long n = 77; in >> n; printf("%lu", n); rest(in); }
    { istrstream in(wholes[i]); short n = 77; in >> n; printf("%d", n); rest(in); }
    printf("\n");
  }
  for (i = 0; i < sizeof reals / sizeof reals[0]; i++) {
    printf("%2d ", i);
    { istrstream in(reals[i]); double x = 77; in >> x; printf("%g", x); rest(in); }
    { istrstream in(reals[i]); long double x = 77; in >> x; printf("%Lg", x); rest(in); }
    if (i != 21) { istrstream in(reals[i]); float x = 77; in >> x; printf("%g", x); rest(in); }
    printf("\n");
  }
  for (i = 0; i < sizeof lines / sizeof lines[0]; i++) {
    printf("%2d ", i);
    { istrstream in(lines[i]); char s[9] = "?"; in >> s; printf("'%s'", s); rest(in); }
    { istrstream in(lines[i]); char s[9] = "?"; in >> setw(3) >> s; printf("'%s' w%d", s, in.width()); rest(in); }
    { istrstream in(lines[i]); char s[9] = "?"; in.get(s, 5); printf("'%s'", s); rest(in); }
    { istrstream in(lines[i]); char s[9] = "?"; in.getline(s, 5); printf("'%s'", s); rest(in); }
    { istrstream in(lines[i]); char s[9] = "?"; in.getline(s, 1); printf("'%s'", s); rest(in); }
    { istrstream in(lines[i]); char s[9] = "?"; in.get(s, 1); printf("'%s'", s); rest(in); }
    { istrstream in(lines[i]); char s[9] = "????"; in.read(s, 3); printf("%d %d", s[0], s[2]); rest(in); }
    printf("\n   ");
    { istrstream in(lines[i]); char c = '?'; in >> c; printf("%d", c); rest(in); }
    { istrstream in(lines[i]); char c = '?'; in.get(c); printf("%d", c); rest(in); }
    { istrstream in(lines[i]); printf("%d", in.get()); rest(in); }
    { istrstream in(lines[i]); printf("%d", in.peek()); rest(in); }
    { istrstream in(lines[i]); in.ignore(); rest(in); }
    { istrstream in(lines[i]); in.ignore(4, '\n'); rest(in); }
    { istrstream in(lines[i]); in >> ws; rest(in); }
    { istrstream in(lines[i]); in.unsetf(ios::skipws); char s[9] = "?"; in >> s; printf("'%s'", s); rest(in); }
    { istrstream in(lines[i]); char s[20] = ""; ostrstream out(s, 20); in.get(*out.rdbuf()); printf("%d", out.pcount()); rest(in); }
    { istrstream in(lines[i]); char s[20] = ""; ostrstream out(s, 20); in >> out.rdbuf(); printf("%d", out.pcount()); rest(in); }
    { istrstream in(lines[i]); char s[20] = ""; ostrstream out(s, 20); out << in.rdbuf(); printf("%d o%d", out.pcount(), out.rdstate()); rest(in); }
    printf("\n");
  }
  for (i = 1; i <= 4; i *= 2) {
    { istrstream in("5 a"); in.clear(i); int n = 77; in >> n; if (in.fail()) printf("%d", n); rest(in); }
    { istrstream in("5 a"); in.clear(i); double x = 77; in >> x; if (in.fail()) printf("%g", x); rest(in); }
    { istrstream in("5 a"); in.clear(i); char s[9] = "?"; in >> s; printf("'%s'", s); rest(in); }
    { istrstream in("5 a"); in.clear(i); char s[9] = "?"; in.getline(s, 5); printf("'%s'", s); rest(in); }
    { istrstream in("5 a"); in.clear(i); char s[9] = "?"; in.get(s, 5); printf("'%s'", s); rest(in); }
    { istrstream in("5 a"); in.clear(i); char s[9] = "?"; in.read(s, 2); printf("'%s'", s); rest(in); }
    { istrstream in("5 a"); in.clear(i); char c = '?'; in >> c; printf("%d", c); rest(in); }
    { istrstream in("5 a"); in.clear(i); char c = '?'; in.get(c); printf("%d", c); rest(in); }
    { istrstream in("5 a"); in.clear(i); printf("%d", in.get()); rest(in); }
    { istrstream in("5 a"); in.clear(i); printf("%d", in.peek()); rest(in); }
    { istrstream in("5 a"); in.clear(i); in.ignore(); rest(in); }
    { istrstream in(" 5"); in.clear(i); in >> ws; rest(in); }
    { istrstream in("5 a"); in.get(); in.clear(i); in.putback('5'); rest(in); }
    { istrstream in("5 a"); in.clear(i); in.seekg(2); printf("%ld", in.tellg()); rest(in); }
    printf("\n");
  }
  { istrstream in("1 2 3"); char s[9]; in.read(s, 2); int n; in >> n; rest(in); }
  { istrstream in("1 2 3"); char s[9]; in.read(s, 2); in.peek(); rest(in); }
  { istrstream in("1 2 3"); char s[9]; in.read(s, 2); in >> s; rest(in); }
  { istrstream in("1 2 3"); in.putback('x'); rest(in); }
  { char text[] = "abc"; istrstream in(text); in.get(); in.putback('x'); rest(in); }
  { istrstream in("12345"); int n; in >> setw(2) >> n; printf("%d w%d", n, in.width()); rest(in); }
  { istrstream in("12345"); char c; in >> setw(2) >> c; printf("w%d", in.width()); rest(in); }
  { istrstream in(" 1"); int n = 77; in.unsetf(ios::skipws); in >> n; printf("%d", n); rest(in); }
  { istrstream in("\377a"); printf("%d", in.get()); rest(in); }
  { istrstream in("abcdef"); in.ignore(0); rest(in); }
  { istrstream in("abcdef"); in.ignore(-1); rest(in); }
  { istrstream in("abcdef"); char s[9] = "?"; in.getline(s, 0); printf("'%s'", s); rest(in); }
  printf("\n");
  return 0;
}
