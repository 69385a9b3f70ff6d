/* stdiostr.h: programs include it for stdio.h and iostream.h at once. Its own two classes are not here. */
#include <iostream.h>
#include <stdio.h>
