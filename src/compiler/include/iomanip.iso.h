/* <iomanip> */
#include <iostream.iso.h>
#include <iomanip.h>
