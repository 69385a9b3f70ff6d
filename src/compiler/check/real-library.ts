/**
 * Our library serves all three dialects, and its headers include one another freely. This is where the real ones give
 * less: each of our names was tried under each compiler, with each header and with the linker.
 */
import type { Dialect } from "../../program/dialect.ts";
import { words } from "../parser/keywords.ts";

/** Names, by the headers that have them. Both are lists with spaces between, and a header is without its `.h`. */
type NamesByHeaders = Readonly<Record<string, string>>;

export interface RealLibrary {
  readonly lackedHeaders: ReadonlySet<string>;
  readonly lackedNames: ReadonlySet<string>;
  /** The names that fewer headers declare than here, with those that do. */
  readonly homes: ReadonlyMap<string, readonly string[]>;
  /** The functions that are macros there, with their headers. A program cannot declare its own of that name. */
  readonly macros: ReadonlyMap<string, readonly string[]>;
  /** Those of the macros that have no function behind them. */
  readonly onlyMacros: ReadonlySet<string>;
}

function byName(...tables: NamesByHeaders[]): Map<string, string[]> {
  const rows = tables.flatMap((table) => Object.entries(table));
  return new Map(
    rows.flatMap(([headers, names]) => [...words(names)].map((name) => [name, [...words(headers)]] as const)),
  );
}

/** Later compilers' spellings of functions that Borland has without the underscore. */
export const UNDERSCORED = words(`_cprintf _cputs _fileno _getch _getche _kbhit _putch _strdup _stricmp _strlwr _strrev
  _strupr _ungetch`);

const IN_NO_DIALECT = [...UNDERSCORED, "Sleep", "bool", "true", "false"];

const AFTER_TURBO_C =
  words(`BOLD_FONT C4350 CLOCKS_PER_SEC COMPLEX_FONT DIR EDEADLOCK EUROPEAN_FONT FA_NORMAL FILENAME_MAX FOPEN_MAX LC_ALL
  LC_COLLATE LC_CTYPE LC_MONETARY LC_NUMERIC LC_TIME SCRIPT_FONT SIMPLEX_FONT TRIPLEX_SCR_FONT _A_ARCH _A_HIDDEN
  _A_NORMAL _A_RDONLY _A_SUBDIR _A_SYSTEM _A_VOLID _BADNODE _BADVALUE _CType _FAR _FARFUNC _FREEENTRY _HEAPCORRUPT
  _HEAPEMPTY _HEAPEND _HEAPOK _KEYBRD_READ _KEYBRD_READY _KEYBRD_SHIFTSTATUS _MAX_DIR _MAX_DRIVE _MAX_EXT _MAX_FNAME
  _MAX_PATH _NKEYBRD_READ _NKEYBRD_READY _NKEYBRD_SHIFTSTATUS _NOCURSOR _NORMALCURSOR _SOLIDCURSOR _TIME_GETCLOCK
  _TIME_SETCLOCK _USEDENTRY _atold _bios_equiplist _bios_keybrd _bios_memsize _bios_timeofday _chain_intr _chdrive
  _disable _dos_allocmem _dos_close _dos_creat _dos_creatnew _dos_findfirst _dos_findnext _dos_freemem _dos_getdate
  _dos_getdiskfree _dos_getdrive _dos_getfileattr _dos_gettime _dos_getvect _dos_open _dos_read _dos_setvect
  _dos_write _enable _fcalloc _ffree _fmalloc _fmemccpy _fmemchr _fmemcmp _fmemcpy _fmemicmp _fmemmove _fmemset
  _fmovmem _frealloc _fsetmem _fsopen _fstrcat _fstrchr _fstrcmp _fstrcpy _fstrcspn _fstrdup _fstricmp _fstrlen
  _fstrlwr _fstrncat _fstrncmp _fstrncpy _fstrnicmp _fstrnset _fstrpbrk _fstrrchr _fstrrev _fstrset _fstrspn
  _fstrstr _fstrtok _fstrupr _fullpath _getdcwd _getdrive _makepath _setcursortype _splitpath _stpcpy _strdate
  _strtime _wscroll acosl asinl atan2l atanl ceill closedir coshl cosl dirent diskfree_t dosdate_t dostime_t expl
  fabsl farheapcheck farheapcheckfree farheapchecknode farheapfillfree farheapinfo farheapwalk find_t floorl fmodl
  frexpl halloc heapcheck heapcheckfree heapchecknode heapfillfree heapinfo heapwalk hfree hypotl inpw ldexpl log10l
  logl mktime modfl offsetof opendir outpw pow10l powl readdir rewinddir setlocale sinhl sinl sqrtl strcoll strftime
  strxfrm tanhl tanl wchar_t`);

const SPAWNING = `P_NOWAIT P_OVERLAY P_WAIT execl execle execlp execv execve execvp spawnl spawnle spawnlp spawnv spawnve
  spawnvp`;

const TURBO_C_HOMES: NamesByHeaders = {
  dos: "BYTEREGS REGPACK REGS SREGS WORDREGS inp inport inportb int86 int86x outp outport outportb",
  "stdio stdlib stddef alloc mem assert": "NULL",
  "stdio stdlib stddef alloc mem assert string": "size_t",
  process: SPAWNING,
  mem: "movmem setmem",
};

const STREAMS = "iostream fstream iomanip strstrea constrea stdiostr complex";

/** In C++. For C, the stream headers among them never come up. */
const TURBO_CPP_HOMES: NamesByHeaders = {
  stdlib: `EXIT_FAILURE EXIT_SUCCESS RAND_MAX atexit atoi atol div div_t ecvt fcvt gcvt getenv itoa ldiv ldiv_t ltoa max
    min putenv rand random randomize srand strtod strtol strtoul swab ultoa`,
  time: "CLK_TCK CLOCKS_PER_SEC _strdate _strtime asctime clock clock_t ctime difftime gmtime localtime mktime strftime tm",
  "time types": "time_t",
  fcntl: "O_APPEND O_BINARY O_CREAT O_EXCL O_RDONLY O_RDWR O_TEXT O_TRUNC O_WRONLY",
  io: `_chmod _close _creat _open _read _write access chmod chsize close creat creatnew dup dup2 eof filelength getftime
    isatty lock lseek open read setftime setmode sopen tell unlock write`,
  process: SPAWNING,
  "stdio stdiostr io dos": "SEEK_CUR SEEK_END SEEK_SET unlink",
  "stdio stdiostr io": "remove rename",
  "stdlib math complex": "abs atof labs",
  "stdlib process": "_exit abort exit system",
  "stdlib alloc malloc": "calloc free malloc realloc",
  "errno stdlib dos": "errno",
  stdarg: "va_arg va_end va_list va_start",
  "stddef stdlib": "wchar_t",
  [`mem memory ${STREAMS}`]: "movmem setmem",
  [`stdio stdlib stddef string alloc malloc mem memory dirent locale ${STREAMS}`]: "NULL",
  [`stdio stdlib stddef string alloc malloc mem memory search time ${STREAMS}`]: "size_t",
};

const CHARACTER_CLASSES = `isalpha isalnum isdigit isxdigit isupper islower isspace ispunct iscntrl isprint isgraph
  isascii`;
const STREAM_MACROS = "getc getchar putc putchar feof ferror";
const ALWAYS_ONLY_MACROS = `_tolower _toupper toascii disable enable geninterrupt fileno random randomize strcmpi
  strncmpi`;

const MACROS: NamesByHeaders = {
  ctype: `${CHARACTER_CLASSES} toascii _toupper _tolower`,
  dos: "disable enable geninterrupt",
  stdlib: "random randomize abs atoi",
  stdio: `${STREAM_MACROS} ungetc fileno`,
  string: "strcmpi strncmpi",
};

const TURBO_C: RealLibrary = {
  lackedHeaders: words("direct.h dirent.h locale.h malloc.h memory.h search.h windows.h"),
  lackedNames: new Set([...IN_NO_DIALECT, ...AFTER_TURBO_C, "stackavail"]),
  homes: byName(TURBO_C_HOMES),
  macros: byName(MACROS, { dos: "inp outp inportb outportb peek peekb poke pokeb", stdio: "remove", io: "sopen" }),
  onlyMacros: words(`${ALWAYS_ONLY_MACROS} ${CHARACTER_CLASSES} ${STREAM_MACROS} inp outp remove sopen`),
};

const MICROSOFT_HEAP = "_fmalloc _fcalloc _frealloc _ffree halloc hfree";

const BORLAND_CPP: RealLibrary = {
  lackedHeaders: words("windows.h"),
  lackedNames: new Set([...IN_NO_DIALECT, "OPEN_MAX"]),
  homes: byName(TURBO_CPP_HOMES),
  macros: byName(MACROS, { dos: "_disable _enable", malloc: MICROSOFT_HEAP }),
  onlyMacros: words(`${ALWAYS_ONLY_MACROS} _disable _enable ${MICROSOFT_HEAP}`),
};

const TURBO_CPP: RealLibrary = { ...BORLAND_CPP, lackedNames: new Set([...BORLAND_CPP.lackedNames, "stackavail"]) };

export const REAL_LIBRARIES: Readonly<Record<Dialect, RealLibrary>> = {
  tc2: TURBO_C,
  tc3: TURBO_CPP,
  bc31: BORLAND_CPP,
};

/** In C++ these are inline functions and not macros, so only a function with the same parameters clashes with one. */
export const INLINE_IN_CPP = words("random randomize abs atoi");

/** These lie in the folder SYS. */
export const SYS_HEADERS = words("stat.h timeb.h types.h");
