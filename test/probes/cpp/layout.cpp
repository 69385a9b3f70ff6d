// Sizes of classes, and where their parts lie.
#include <stdio.h>
#include <string.h>
#define AT(C, m) { C o; printf("%s.%s@%d ", #C, #m, (int)((char *)&o.m - (char *)&o)); }
#define BASE(C, B) { C o; printf("%s:%s@%d ", #C, #B, (int)((char *)(B *)&o - (char *)&o)); }
#define SIZE(C) printf("\n%s=%d ", #C, sizeof(C));
struct A { int a; virtual void f() {} int a2; };
struct A1 { virtual void f() {} int a; };
struct P { int p; };
struct B : P { int b; virtual void g() {} int b2; };
struct C : A { int c; virtual void h() {} };
struct D : P, A { int d; virtual void k() {} };
struct E : A, B { int e; virtual void k() {} };
struct Em {}; struct Em2 : Em {}; struct F : Em { int f; }; struct G { Em e; int g; }; struct Em3 : Em, P {};
struct V1 : virtual P { int v; };
struct V2 : virtual P { int w; virtual void z() {} };
struct V3 : V1, V2 { int x; };
struct V4 : virtual A { int y; void f() {} };
struct V5 : virtual A { int y; virtual void n() {} };
struct V6 : V1, virtual P { int q; };
struct V7 : virtual V1 { int r; };
struct V8 : A, virtual P { int s; };
struct V9 : virtual P, virtual A1 { int t; };
struct VA : virtual P, A { int s; };
struct VB : virtual A { int y; VB() {} void f() {} };
struct VC : V1 { int c; };
struct Bits { unsigned a : 3; unsigned b : 7; char c; int d : 9; int e : 9; char f : 2; };
struct Ch { char c; long l; };
enum Small { one };
struct St { static int s; char c; int &r; St(); };
int main() {
  SIZE(A) AT(A, a) AT(A, a2) SIZE(A1) AT(A1, a) SIZE(B) AT(B, b) AT(B, b2) AT(B, p) SIZE(C) AT(C, c)
  SIZE(D) AT(D, d) BASE(D, P) BASE(D, A) SIZE(E) AT(E, e) BASE(E, B)
  SIZE(Em2) SIZE(F) AT(F, f) SIZE(G) SIZE(Em3)
  SIZE(V1) AT(V1, v) AT(V1, p) SIZE(V2) AT(V2, w) AT(V2, p) SIZE(V3) AT(V3, v) AT(V3, w) AT(V3, x) AT(V3, p)
  SIZE(V4) AT(V4, y) AT(V4, a) SIZE(V5) AT(V5, y) AT(V5, a) SIZE(V6) AT(V6, v) AT(V6, q) AT(V6, p)
  SIZE(V7) AT(V7, r) AT(V7, v) AT(V7, p) SIZE(V8) AT(V8, a) AT(V8, s) AT(V8, p) SIZE(V9) AT(V9, t) AT(V9, p) AT(V9, a)
  SIZE(VA) AT(VA, a) AT(VA, s) AT(VA, p) SIZE(VB) AT(VB, y) AT(VB, a) SIZE(VC) AT(VC, c) AT(VC, p)
  SIZE(Bits) AT(Bits, c) SIZE(Ch) SIZE(Small) SIZE(St)
  int P::*dp = &P::p;
void (A::*fp)() = &A::f;
  
SIZE(dp)
SIZE(fp)
 SIZE('ab') SIZE(one)
  printf("\n%x\n", __TURBOC__);
  return 0;
}
