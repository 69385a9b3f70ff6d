/* <fstream> */
#include <iostream.iso.h>
#include <fstream.h>
