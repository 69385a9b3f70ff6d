/* sys/timeb.h: the time, with its milliseconds. */
struct timeb { long time; short millitm, timezone, dstflag; };

void ftime(struct timeb *buf);
