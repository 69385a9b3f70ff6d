/* sys/types.h */
typedef long time_t;
