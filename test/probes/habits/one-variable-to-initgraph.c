/* initgraph is given the same variable for the driver and the mode. */
#include <graphics.h>
#include <stdio.h>
main()
{
  int driver = DETECT, bottom;
  initgraph(&driver, &driver, "");
  bottom = getmaxy();
  closegraph();
  printf("%d %d\n", driver, bottom);
  return 0;
}
