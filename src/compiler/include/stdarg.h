/* stdarg.h: the further arguments of a function. As an expression, "..." points to the first of them. */
typedef void *va_list;

#define __words(x) ((sizeof(x) + 1) & ~1)
#define va_start(ap, lastfix) ((ap) = ...)
#define va_arg(ap, type) (*(type *)((char *)((ap) = (char *)(ap) + __words(type)) - __words(type)))
#define va_end(ap)
