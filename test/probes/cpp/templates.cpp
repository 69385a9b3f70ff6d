// Function and class templates.
#include <stdio.h>
#include <string.h>

template <class T> T larger(T a, T b);
char *larger(char *a, char *b) { return strcmp(a, b) > 0 ? a : b; }
template <class T> void swap(T &a, T &b) { T kept = a; a = b; b = kept; }
template <class T> void sort(T items[], int count)
{
  for (int i = 0; i < count; i++)
    for (int j = 0; j < i; j++)
      if (items[i] < items[j]) swap(items[i], items[j]);
}
template <class A, class B> int sizes(A, B *) { static int calls; return 100 * ++calls + 10 * sizeof(A) + sizeof(B); }

template <class T> int width(T &) { return sizeof(T); }

template <class T> class List;
template <class T> class Node { T value; Node<T> *next; friend class List<T>; };
template <class T> class List {
  Node<T> *head;
public:
  static int lists;
  List();
  ~List();
  List<T> &push(const T &value);
  T first() { return head->value; }
  friend int length(List<T> &list);
  int count() { int n = 0; for (Node<T> *at = head; at; at = at->next) n++; return n; }
};
template <class T> int List<T>::lists = 0;
template <class T> List<T>::List() : head(0) { lists++; }
template <class T> List<T>::~List() { printf("~%d ", sizeof(T)); }
template <class U> List<U> &List<U>::push(const U &value)
{
  Node<U> *node = new Node<U>;
  node->value = value; node->next = head; head = node;
  return *this;
}
template <class T> int length(List<T> &list) { return list.head ? list.count() : 0; }

template <class T, int N> struct Row { T cells[N]; int size() { return N; } virtual const char *kind() { return "row"; } };
template <class T> struct Square : Row<T, 2 * 2> { const char *kind() { return "square"; } };
template <class T> struct Name { const char *get(); };
template <class T> const char *Name<T>::get() { return "any"; }
struct Name<char> { const char *get() { return "char"; } };
const char *Name<long>::get() { return "long"; }
struct Point { int x, y; int operator<(Point &o) { return x < o.x; } };

int main()
{
  printf("%d %.1f %s\n", larger(2, 3), larger(2.5, 1.5), larger("b", "a"));
  printf("%d %d\n", width("a longer text"), width(1L));
  int numbers[] = { 3, 1, 2 }; Point points[] = { 5, 6, 1, 2 };
  sort(numbers, 3); sort(points, 2);
  printf("%d%d%d %d\n", numbers[0], numbers[1], numbers[2], points[0].y);
  printf("%d ", sizes('a', numbers)); printf("%d ", sizes(1L, "s")); printf("%d\n", sizes('b', numbers));
  {
    List<int> a, b; List<Point> c;
    a.push(1).push(2); c.push(points[1]);
    printf("%d %d %d %d %d %d ", a.first(), length(a), length(b), c.first().y, List<int>::lists, List<Point>::lists);
  }
  typedef Row<Row<char, 3>, 2> Grid;
  Grid grid; Square<long> square; Row<long, 4> &row = square;
  printf("\n%d %d %s %d\n", sizeof grid, grid.cells[1].size(), row.kind(), sizeof square);
  Name<int> i; Name<char> c; Name<long> l;
  printf("%s %s %s\n", i.get(), c.get(), l.get());
  return 0;
}
template <class T> T larger(T a, T b) { return a > b ? a : b; }
