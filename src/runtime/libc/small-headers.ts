/** The headers that have only types and macros. */
import { defines, type Header } from "./binding.ts";

const limits = defines({
  CHAR_BIT: 8,
  CHAR_MAX: 127,
  // Turbo C 2.0's is positive.
  CHAR_MIN: "0x80",
  SCHAR_MAX: 127,
  SCHAR_MIN: "(-128)",
  UCHAR_MAX: 255,
  SHRT_MAX: 32767,
  SHRT_MIN: "(-32767-1)",
  USHRT_MAX: "65535U",
  INT_MAX: 32767,
  INT_MIN: "(-32767-1)",
  UINT_MAX: "65535U",
  LONG_MAX: "2147483647L",
  LONG_MIN: "(-2147483647L-1)",
  ULONG_MAX: "4294967295UL",
});

const REALS = {
  FLT: {
    DIG: 6,
    MANT_DIG: 24,
    MAX_EXP: 128,
    MAX_10_EXP: 38,
    EPSILON: `${2 ** -23}F`,
    MIN: `${2 ** -126}F`,
    MAX: `${2 ** 128 - 2 ** 104}F`,
  },
  DBL: {
    DIG: 15,
    MANT_DIG: 53,
    MAX_EXP: 1024,
    MAX_10_EXP: 308,
    EPSILON: Number.EPSILON,
    MIN: 2 ** -1022,
    MAX: Number.MAX_VALUE,
  },
};

const float = Object.entries(REALS).flatMap(([prefix, values]) =>
  Object.entries(values).map(([name, value]) => [`${prefix}_${name}`, value]),
);

const values = defines({
  MAXSHORT: 32767,
  MAXINT: 32767,
  MAXLONG: "2147483647L",
  MAXFLOAT: REALS.FLT.MAX,
  MINFLOAT: REALS.FLT.MIN,
  MAXDOUBLE: REALS.DBL.MAX,
  MINDOUBLE: REALS.DBL.MIN,
});

export const STDARG = `typedef void *va_list;
#define __words(x) ((sizeof(x) + 1) & ~1)
#define va_start(list, last) ((list) = ...)
#define va_arg(list, type) (*(type *)(((list) = (char *)(list) + __words(type)) - __words(type)))
#define va_end(list)
`;

export const ERRORS = {
  ENOENT: 2,
  EMFILE: 4,
  EACCES: 5,
  EBADF: 6,
  ENOMEM: 8,
  EINVAL: 19,
  EDOM: 33,
  ERANGE: 34,
  EEXIST: 35,
} as const;

export const SMALL_HEADERS: Readonly<Record<string, Header>> = {
  limits: { text: limits },
  float: { text: defines({ FLT_RADIX: 2, ...Object.fromEntries(float) }) },
  values: { text: values },
  stdarg: { text: STDARG },
  stddef: { text: "typedef int ptrdiff_t;\n#define offsetof(type, member) ((size_t)&((type *)0)->member)\n" },
  errno: { text: `extern int errno, _doserrno;\n${defines(ERRORS)}` },
  types: { text: "typedef long time_t;\n" },
  share: { text: defines({ SH_COMPAT: 0, SH_DENYRW: 0x10, SH_DENYWR: 0x20, SH_DENYRD: 0x30, SH_DENYNO: 0x40 }) },
};
