/* search.h: sorting and searching, which stdlib.h has too. */
#include <stdlib.h>
