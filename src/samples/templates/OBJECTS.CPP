#include <iostream.h>

class Counter {
    int count;
public:
    Counter() { count = 0; }
    void add(int amount) { count += amount; }
    int total() { return count; }
};

int main()
{
    Counter counter;
    for (int i = 1; i <= 10; i++) counter.add(i);
    cout << "The total is " << counter.total() << endl;
    return 0;
}
