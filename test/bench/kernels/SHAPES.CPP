// Virtual calls, and small objects made, copied and returned by value.
#include <stdio.h>
#define ROUNDS 3000000
class Point {
public:
  Point(int across, int down) : x(across), y(down) {}
  Point operator+(const Point &other) const { return Point((x + other.x) & 127, (y + other.y) & 63); }
  int x, y;
};
class Shape {
public:
  Shape() : at(0, 0) {}
  virtual ~Shape() {}
  virtual int area() const = 0;
  virtual void move(Point by) { at = at + by; }
protected:
  Point at;
};
class Box : public Shape {
public:
  int area() const { return at.x * at.y; }
};
class Square : public Shape {
public:
  int area() const { return at.x * at.x; }
};
class Line : public Shape {
public:
  int area() const { return 0; }
  void move(Point by) { at = at + by + by; }
};
Shape *make(int kind) {
  if (kind == 0) return new Box;
  if (kind == 1) return new Square;
  return new Line;
}
int main() {
  Shape *shapes[30];
  long sum = 0;
  int i;
  for (i = 0; i < 30; i++) shapes[i] = make(i % 3);
  for (long round = 0; round < ROUNDS; round++) {
    for (i = 0; i < 30; i++) {
      shapes[i]->move(Point(i, 1));
      sum = (sum + shapes[i]->area()) & 0xffffffL;
    }
    i = (int)(round % 30);
    delete shapes[i];
    shapes[i] = make((int)(sum % 3));
  }
  printf("%ld\n", sum);
  return 0;
}
