/* ctype.h: the kinds of character. */
int isalpha(int c);
int isalnum(int c);
int isdigit(int c);
int isxdigit(int c);
int isupper(int c);
int islower(int c);
int isspace(int c);
int ispunct(int c);
int iscntrl(int c);
int isprint(int c);
int isgraph(int c);
int isascii(int c);
int toascii(int c);
int toupper(int ch);
int tolower(int ch);
int _toupper(int ch);
int _tolower(int ch);
