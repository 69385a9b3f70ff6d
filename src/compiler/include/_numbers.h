/* What stdlib.h and math.h share. */
int abs(int x);
long labs(long x);
double atof(const char *s);
