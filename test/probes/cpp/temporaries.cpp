// When temporaries are made, copied and destroyed.
#include <stdio.h>
#include <stdlib.h>
struct T { int n;
  T(int k);
  T(const T &t);
  ~T();
  T &operator=(const T &t);
  T operator+(const T &o);
  int get();
};
T::T(int k) { n = k; printf("+%d ", n); }
T::T(const T &t) { n = t.n + 100; printf("c%d ", n); }
T::~T() { printf("-%d ", n); }
T &T::operator=(const T &t) { printf("=%d ", t.n); return *this; }
T T::operator+(const T &o) { return T(n + o.n); }
int T::get() { printf("g%d ", n); return n; }
T make(int k) { return T(k); }
T named(int k) { T t(k); return t; }
T pass(T t) { return t; }
T chain(int k) { return make(k); }
T conv(int k) { return k; }
int val(T t) { printf("v%d ", t.n); return t.n; }
int two(T a, T b) { T l(9); printf("two "); return 0; }
int ref(const T &t) { printf("r%d ", t.n); return t.n; }
int ret() { T l(1); return ref(2) + make(3).get(); }
void dot() { printf(". "); }
#define P(x) { printf("%s: ", #x); { x; dot(); } printf("\n"); }
void s1() { static T s(71); } void s2() { static T s(72); } void s3() { static T s(73); }
T g1(81);
void bye() { printf("bye "); }
int main() {
  atexit(bye); puts("");
  P(T(1))
  P(make(1))
  P(make(1).get())
  P((make(1).get(), dot()))
  P(ref(1))
  P(ref(1) + ref(2))
  P(printf("%d ", ref(make(1))))
  P(printf("%d ", val(1)))
  P(val(T(1)))
  P(val(make(1)))
  P(two(1, 2))
  P(T a = 1)
  P(T a = T(1))
  P(T a(T(1) + T(2)))
  P(T a = make(1))
  P(T a(make(1)))
  P(T a = named(1))
  P(T a = chain(1))
  P(T a = conv(1))
  P(T a(1); T b = pass(a))
  P(T a(1); a = make(2))
  P(T a(1); a = 2)
  P(T a(1); T b(2); T c = a + b + a)
  P(T a(1); T b(2); a = a + b + a)
  P(const T &r = make(1))
  P(const T &r = 1)
  P(int k = make(1).get())
  P(if (make(1).get()) dot())
  P(int i = 0; while (make(i).get() < 2) { dot(); i++; })
  P(switch (ref(1)) { case 1: dot(); })
  P(ret())
  P(T *p = new T(make(1)); delete p)
  P(T a(1); (T)a)
  P(T a(1); T b = T(a))
  { T a[3] = { 1, T(2), make(3) }; dot(); } puts("");
  s2(); s1(); s3();
  return 0;
}
T g2(82);
