// Opening, closing and moving in files.
#include <fstream.h>
#include <stdio.h>
#include <io.h>
void make(const char *text) { FILE *f = fopen("T.TXT", "wb"); fputs(text, f); fclose(f); }
void show()
{
  FILE *f = fopen("T.TXT", "rb");
  if (!f) { printf(" none; "); return; }
  printf(" [");
  for (int c; (c = getc(f)) != EOF;) printf(c == '\n' ? "$" : c == '\r' ? "<" : c == 26 ? "^Z" : "%c", c);
  printf("]; ");
  fclose(f);
}
int modes[] = {0, ios::in, ios::out, ios::in | ios::out, ios::app, ios::ate, ios::trunc, ios::binary, ios::in | ios::app, ios::in | ios::ate,
  ios::in | ios::trunc, ios::out | ios::ate, ios::out | ios::app, ios::in | ios::out | ios::ate, ios::in | ios::out | ios::app, ios::in | ios::out | ios::trunc,
  ios::out | ios::nocreate, ios::out | ios::noreplace, ios::in | ios::nocreate, ios::in | ios::noreplace, ios::app | ios::noreplace, ios::ate | ios::noreplace,
  ios::in | ios::out | ios::nocreate, ios::out | ios::binary, ios::app | ios::trunc, ios::app | ios::nocreate, ios::app | ios::ate, ios::out | ios::nocreate | ios::noreplace};
void prepare(int exists) { remove("T.TXT"); if (exists) make("abcd"); }
int main()
{
  char s[20];
  for (int i = 0; i < sizeof modes / sizeof modes[0]; i++) {
    printf("%02x ", modes[i]);
    for (int exists = 0; exists < 2; exists++) {
      prepare(exists);
      { fstream f("T.TXT", modes[i]); printf("%d", f.rdstate()); printf(" %ld", f.tellp()); f << "X\n"; printf(" %d", f.rdstate()); f.close(); printf(" %d", f.rdstate()); }
      show(); prepare(exists);
      { fstream f("T.TXT", modes[i]); printf("%d", f.get()); printf(" %d", f.rdstate()); }
      show(); prepare(exists);
      { ofstream f("T.TXT", modes[i]); printf("%d", f.rdstate()); f << "X"; }
      show(); prepare(exists);
      { ifstream f("T.TXT", modes[i]); printf("%d", f.rdstate()); printf(" %d", f.get()); }
      show();
    }
    printf("\n");
  }
  make("abcd");
  { ifstream f; printf("%d", f.rdstate()); printf(" %d", f.get()); printf(" %d", f.rdstate()); f.close(); printf(" %d\n", f.rdstate()); }
  { ofstream f; f << "x"; printf("%d", f.rdstate()); f.flush(); printf(" %d", f.rdstate()); printf(" %ld", f.tellp()); printf(" %d\n", f.rdstate()); }
  { ifstream f("T.TXT"); f.open("T.TXT"); printf("%d", f.rdstate()); f.close(); printf(" %d", f.rdstate()); f.close(); printf(" %d", f.rdstate()); f.open("T.TXT"); printf(" %d\n", f.rdstate()); }
  { ifstream f("T.TXT"); f.read(s, 9); printf("%d %d", f.rdstate(), f.gcount()); printf(" %ld", f.tellg()); f.seekg(0); printf(" %d", f.rdstate()); printf(" %ld", f.tellg()); f.close(); printf(" %d\n", f.rdstate()); }
  { ifstream f("T.TXT"); f.read(s, 9); f.open("T.TXT"); printf("%d\n", f.rdstate()); }
  { ifstream f("T.TXT"); f >> s; printf("%d", f.rdstate()); f.seekg(1); printf(" %d", f.rdstate()); printf(" %d\n", f.get()); }
  { ifstream f("T.TXT"); f.read(s, 4); printf("%d", f.rdstate()); f.read(s, 4); printf(" %d %d\n", f.rdstate(), f.gcount()); }
  { ifstream f("NONE.TXT"); printf("%d", f.rdstate()); f.read(s, 4); printf(" %d", f.rdstate()); printf(" %ld", f.tellg()); f.seekg(0); printf(" %d", f.rdstate()); f.close(); printf(" %d\n", f.rdstate()); }
  { ifstream f("NONE.TXT"); f.seekg(0, ios::end); printf("%d", f.rdstate()); f >> s; printf(" %d", f.rdstate()); f.open("T.TXT"); printf(" %d\n", f.rdstate()); }
  { ifstream f("T.TXT"); f.seekg(9); printf("%d %ld", f.rdstate(), f.tellg()); printf(" %d\n", f.get()); }
  { ifstream f("T.TXT"); f.get(); f.seekg(1, ios::cur); printf("%ld", f.tellg()); printf(" %d", f.get()); f.seekg(-1, ios::end); printf(" %d\n", f.get()); }
  { ifstream f("T.TXT"); f.get(); f.seekg(-3, ios::cur); printf("%d %ld", f.rdstate(), f.tellg()); printf(" %d\n", f.get()); }
  { ifstream f("T.TXT"); f.seekg(-1); printf("%d %ld\n", f.rdstate(), f.tellg()); }
  { ifstream f("T.TXT"); f.putback('x'); printf("%d", f.rdstate()); printf(" %d", f.get()); f.get(); f.putback('y'); printf(" %d\n", f.get()); }
  { ifstream f("T.TXT"); f.get(); for (int n = 0; n < 8 && f; n++) f.putback('x'); printf("%d %d %d\n", n, f.rdstate(), f.rdbuf()->in_avail()); }
  make("abcd"); { fstream f("T.TXT", ios::in | ios::out); f.get(); f << "X"; printf("%d", f.rdstate()); printf(" %d", f.get()); } show();
  make("abcd"); { fstream f("T.TXT", ios::in | ios::out); f << "X"; printf("%d", f.get()); f << "Y"; printf(" %ld", f.tellg()); } show();
  make("abcd"); { fstream f("T.TXT", ios::in | ios::out); f.read(s, 2); f.seekp(-2, ios::cur); f.write("XY", 2); f.read(s, 1); printf("%c", s[0]); } show();
  make("abcd"); { fstream f("T.TXT", ios::in | ios::out); f.read(s, 2); f.seekg(-2, ios::cur); f.write("XY", 2); printf("%ld %ld", f.tellg(), f.tellp()); } show();
  make("abcd"); { fstream f("T.TXT", ios::in | ios::out); f.read(s, 4); f.write("XY", 2); printf("%d", f.rdstate()); } show();
  make("abcd"); { fstream f("T.TXT", ios::in | ios::out); f.read(s, 9); f.write("XY", 2); printf("%d", f.rdstate()); f << "Z"; f.put('P'); } show();
  make("abcd"); { fstream f("T.TXT", ios::in | ios::out); f >> s; f << "Z"; printf("%d", f.rdstate()); f.put('P'); f.write("W", 1); } show();
  make("abcd"); { fstream f("T.TXT", ios::in | ios::out); f.read(s, 9); f.clear(); f.write("XY", 2); f.seekg(0); printf("%d", f.get()); } show();
  make("abcd"); { fstream f("T.TXT", ios::in | ios::app); f.get(); f.seekp(1); f << "X"; printf("%ld", f.tellp()); f.seekg(0); printf(" %d", f.get()); } show();
  printf("\n");
  make("ab\r\ncd\r\nef\x1agh");
  { ifstream f("T.TXT"); for (int n = 0; n < 10; n++) { printf("%ld:", f.tellg()); printf("%d ", f.get()); } printf("\n"); }
  { ifstream f("T.TXT"); f.getline(s, 9); long at = f.tellg(); f.getline(s, 9); f.seekg(at); f.getline(s, 9); printf("%ld %s\n", at, s); }
  make("ab\r\ncd\r\nef\r\n");
  { ifstream f("T.TXT"); for (int n = 0; n < 10; n++) { printf("%ld:", f.tellg()); printf("%d ", f.get()); } printf("\n"); }
  { ifstream f("T.TXT"); f.get(); f.seekg(2, ios::cur); printf("%ld ", f.tellg()); printf("%d\n", f.get()); }
  make("ab\ncd\nef\rg");
  { ifstream f("T.TXT"); for (int n = 0; n < 10; n++) { printf("%ld:", f.tellg()); printf("%d ", f.get()); } printf("\n"); }
  { ofstream f("T.TXT"); f << "a\nb"; printf("%ld", f.tellp()); printf(" %ld", filelength(f.rdbuf()->fd())); f << "\n"; f.seekp(1, ios::cur); f << "c"; f.seekp(0); f << "A"; } show();
  { ofstream f("T.TXT"); f << "x" << endl; printf("%ld", filelength(f.rdbuf()->fd())); f << "y" << ends; printf(" %ld\n", filelength(f.rdbuf()->fd())); }
  { ofstream f("T.TXT"); long size = 0; for (int n = 1; n <= 1600; n++) { f.put('x'); if (filelength(f.rdbuf()->fd()) != size) printf("%d:%ld ", n, size = filelength(f.rdbuf()->fd())); } printf("\n"); }
  { ofstream f("T.TXT"); static char block[700]; for (int n = 0; n < 4; n++) { f.write(block, n == 2 ? 700 : 300); printf("%ld ", filelength(f.rdbuf()->fd())); } printf("\n"); }
  { ifstream f("T.TXT", ios::binary); long at = 0; for (int n = 1; f.get() != EOF; n++) if (tell(f.rdbuf()->fd()) != at) printf("%d:%ld ", n, at = tell(f.rdbuf()->fd())); printf("\n"); }
  { ifstream f("T.TXT", ios::binary); f.get(); f.tellg(); printf("%ld %d ", tell(f.rdbuf()->fd()), f.rdbuf()->in_avail()); printf("%d ", f.sync()); printf("%ld %d\n", tell(f.rdbuf()->fd()), f.rdbuf()->in_avail()); }
  { ofstream f("T.TXT"); int handle = f.rdbuf()->fd(); { ofstream g(handle); g << "a"; } f << "b"; ofstream h; h.attach(handle); h << "c" << flush; printf("%d %d", handle, f.rdbuf()->is_open()); } show();
  { ofstream f; f.setbuf(0, 0); f.open("T.TXT"); f << "ab"; printf("%d %ld\n", f.rdstate(), filelength(f.rdbuf()->fd())); }
  remove("T.TXT");
  return 0;
}
