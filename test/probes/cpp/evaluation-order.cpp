// The order in which arguments are worked out, which differs between real and inline calls.
#include <stdio.h>
int f(int k) { printf("%d ", k); return k; }
struct S { int v;
  S &out(int k);
  S &in(int k) { return out(k); }
  S &in2(int a, int b) { printf("[%d,%d] ", a, b); return *this; }
  S &loop(int k) { for (int i = 0; i < 1; i++) out(k); return *this; }
  S &iff(int k) { if (k) out(k); else out(0); return *this; }
  S &ifret(int k) { if (k) return out(k); return *this; }
  S &loc(int k) { int j = k; out(j); return *this; }
  S &sw(int k) { switch (k) { default: out(k); } return *this; }
  S &unused(int k) { printf("u "); return *this; }
  S &late(int k) { printf("l "); return out(k); }
  S &rf(const int &k) { return out(k); }
  virtual S &vi(int k) { return out(k); }
  S &operator<<(int k) { return out(k); }
  S &operator<<(long k);
  S &operator=(int k);
  S &operator[](int k);
  S() {}
  S(int a, int b);
  S(int a, int b, int c) { v = a + b + c; }
};
S &S::out(int k) { printf("<%d> ", k); return *this; }
S &S::operator<<(long k) { return out(k); }
S &S::operator=(int k) { return out(k); }
S &S::operator[](int k) { return out(k); }
S::S(int a, int b) { }
S s;
S &g(int k) { f(k); return s; }
inline int add(int a, int b, int c) { return a + b + c; }
inline int sub(int a, int b) { return b - a; }
int add3(int a, int b, int c) { return a + b + c; }
S &operator>>(S &o, int k) { return o.out(k); }
inline S &operator%(S &o, int k) { return o.out(k); }
int n;
int bump() { return ++n; }
int &at(int k) { f(k); return n; }
#define P(x) { int i = 1; n = 1; printf("%s: ", #x); x; printf("\n"); }
int main() {
  P(g(1).out(f(2)).out(f(3)))
  P(g(1).in(f(2)).in(f(3)))
  P(g(1).in(f(2)).out(f(3)).in(f(4)).out(f(5)).in(f(6)))
  P(g(1).in2(f(2), f(3)))
  P(g(1).loop(f(2)).loop(f(3)))
  P(g(1).iff(f(2)).iff(f(3)))
  P(g(1).ifret(f(2)).ifret(f(3)))
  P(g(1).loc(f(2)).loc(f(3)))
  P(g(1).sw(f(2)).sw(f(3)))
  P(g(1).unused(f(2)).unused(f(3)))
  P(g(1).late(f(2)).late(f(3)))
  P(g(1).rf(f(2)).rf(f(3)))
  P(g(1).vi(f(2)).vi(f(3)))
  P(s.vi(f(2)).out(f(3)))
  P(add(f(1), f(2), f(3)))
  P(sub(f(1), f(2)))
  P(add3(add(f(1), f(2), 0), f(3), add(f(4), f(5), 0)))
  P(s << f(1) << f(2) << f(3))
  P(s << (long)f(1) << (long)f(2) << (long)f(3))
  P(s >> f(1) >> f(2))
  P(s % f(1) % f(2))
  P(s << i++ << i++ << i++)
  P(s << i << i++ << i)
  P(s << i << ++i << i)
  P(s << i + 1 << i++ << i + 1)
  P(s << n << bump() << n)
  P(s << n + 0 << bump() << n * 2)
  P(s << bump() << n)
  P(s << n << (long)bump() << n)
  P(s << i++ << (long)i++ << i++)
  P(s << (long)i++ << (long)i++)
  P(s >> i++ >> i++ >> i)
  P(s.in2(i++, i++))
  P(s.in2(i, i++))
  P(s.in2(i++, i))
  P(s.in2(n, bump()))
  P(s.in2(bump(), n))
  P(g(1) = f(2))
  P(g(1)[f(2)])
  P(at(1) = f(2))
  P(at(1) += f(2))
  P(S a(f(1), f(2)))
  P(S a(f(1), f(2), f(3)))
  P(f(1) + f(2) * f(3))
  P(n = add(f(1), 0, 0) + f(2))
  P(n = f(1) + add(f(2), 0, 0))
  P(f(i++ + i++ + i++))
  P(n = i++ + i++ + i++; f(n))
  P(n = ++i + ++i + ++i; f(n))
  P(int k = ++i + ++i + ++i; f(k))
  P(int k = i++ + i++ + i++; f(k))
  P(s << i++ + ++i)
  P(i = i++; f(i))
  return 0;
}
