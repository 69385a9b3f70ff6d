/* time.h: the calendar and the clock. */
#define CLK_TCK 18.2
#define CLOCKS_PER_SEC 18.2

typedef long time_t;
typedef long clock_t;

struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };

extern int daylight;
extern long timezone;

time_t time(time_t *timer);
clock_t clock(void);
double difftime(time_t time2, time_t time1);
struct tm *localtime(const time_t *timer);
struct tm *gmtime(const time_t *timer);
char *asctime(const struct tm *tblock);
char *ctime(const time_t *time);
void tzset(void);
time_t mktime(struct tm *t);
size_t strftime(char *s, size_t maxsize, const char *fmt, const struct tm *t);
char *_strdate(char *buf);
char *_strtime(char *buf);
