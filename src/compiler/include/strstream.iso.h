/* <strstream> */
#include <iostream.iso.h>
#include <strstrea.h>
