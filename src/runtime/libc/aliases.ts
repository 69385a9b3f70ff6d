/** Later compilers' names for functions that the library has under another. The prototypes may differ. */

export interface Alias {
  /** The header that declares the later name. */
  header: string;
  name: string;
  original: string;
}

function renamed(header: string, originals: string, rename: (original: string) => string): Alias[] {
  return originals.split(" ").map((original) => ({ header, name: rename(original), original }));
}

const MEMORY = "memcpy memmove memccpy memset memchr memcmp memicmp movmem setmem";
const COPYING = "strlen strcpy strncpy strcat strncat strupr strlwr strrev strset strnset";
const SEARCHING = "strcmp strncmp stricmp strnicmp strchr strrchr strstr strpbrk strspn strcspn strtok";
const MATHS = "sin cos tan asin acos atan atan2 sinh cosh tanh exp log log10 sqrt floor ceil fabs hypot pow fmod";

export const ALIASES: readonly Alias[] = [
  // For far pointers, which every function here takes whole.
  ...renamed("mem.h", MEMORY, (name) => `_f${name}`),
  ...renamed("string.h", `${COPYING} ${SEARCHING}`, (name) => `_f${name}`),
  // For long doubles, which have a double's precision.
  ...renamed("math.h", MATHS, (name) => `${name}l`),
  ...renamed("math.h", "frexp ldexp pow10", (name) => `${name}l`),
  { header: "stdlib.h", name: "_atold", original: "atof" },
  // As Microsoft's compilers spell them.
  ...renamed("conio.h", "kbhit getch getche ungetch putch cputs cprintf", (name) => `_${name}`),
  ...renamed("string.h", "stpcpy strdup stricmp strlwr strupr strrev", (name) => `_${name}`),
  ...renamed("malloc.h", "farmalloc farcalloc farrealloc farfree", (name) => name.replace("far", "_f")),
  { header: "malloc.h", name: "halloc", original: "farcalloc" },
  { header: "malloc.h", name: "hfree", original: "farfree" },
  { header: "stdio.h", name: "_fileno", original: "fileno" },
  { header: "stdlib.h", name: "_splitpath", original: "fnsplit" },
  { header: "stdlib.h", name: "_makepath", original: "fnmerge" },
  { header: "bios.h", name: "_bios_equiplist", original: "biosequip" },
  { header: "bios.h", name: "_bios_memsize", original: "biosmemory" },
  // No other program could share a file.
  { header: "stdio.h", name: "_fsopen", original: "fopen" },
  { header: "io.h", name: "sopen", original: "open" },
  // There is only the "C" locale.
  { header: "string.h", name: "strcoll", original: "strcmp" },
];
