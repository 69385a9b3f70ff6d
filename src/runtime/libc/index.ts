/** The C library's functions, by name. */
import { DEVICES, LOCKS, OTHER_PROGRAMS, SECTORS } from "./absent.ts";
import { ALIASES } from "./aliases.ts";
import { ALLOC, DOS_MEMORY, STACK_ROOM } from "./alloc.ts";
import type { Group, Implementation } from "./binding.ts";
import { CALENDAR } from "./calendar.ts";
import { CONIO } from "./conio.ts";
import { CTYPE } from "./ctype.ts";
import { DIR, DRIVES, FULL_PATH } from "./dir.ts";
import { DIRENT } from "./dirent.ts";
import { BIOS, DOS } from "./dos.ts";
import { DOS_FILES } from "./dos-files.ts";
import { ENVIRONMENT, LOCALE } from "./environment.ts";
import { ATTRIBUTES, STAT } from "./file-facts.ts";
import { GRAPHICS } from "./graphics.ts";
import { HEAP_WALK } from "./heap-walk.ts";
import { IO } from "./io.ts";
import { COPROCESSOR, MATH } from "./math.ts";
import { PATH_PARTS } from "./path-parts.ts";
import { ASSERT, PROCESS, SETJMP } from "./process.ts";
import { SIGNAL } from "./signal.ts";
import { STDIO } from "./stdio.ts";
import { STDLIB } from "./stdlib.ts";
import { MEM, STRING } from "./string.ts";
import { TIME, TIMEB } from "./time.ts";
import { WINDOWS } from "./windows.ts";

export interface LibraryFunction {
  name: string;
  /** A header that declares it. */
  header: string;
  implementation: Implementation;
  cost: number;
  keepsAddresses: boolean;
}

const GROUPS_BY_HEADER: Readonly<Record<string, readonly Group[]>> = {
  "alloc.h": [...ALLOC, HEAP_WALK],
  "assert.h": ASSERT,
  "bios.h": [...BIOS, DEVICES],
  "conio.h": CONIO,
  "ctype.h": CTYPE,
  "dir.h": [...DIR, PATH_PARTS],
  "direct.h": [DRIVES],
  "dirent.h": DIRENT,
  "dos.h": [...DOS, DOS_FILES, DOS_MEMORY, SECTORS],
  "float.h": [COPROCESSOR],
  "graphics.h": GRAPHICS,
  "io.h": [...IO, ATTRIBUTES, LOCKS],
  "locale.h": [LOCALE],
  "malloc.h": [STACK_ROOM],
  "math.h": MATH,
  "mem.h": MEM,
  "process.h": [...PROCESS, OTHER_PROGRAMS],
  "setjmp.h": SETJMP,
  "signal.h": SIGNAL,
  "stat.h": [STAT],
  "stdio.h": STDIO,
  "stdlib.h": [...STDLIB, ENVIRONMENT, FULL_PATH],
  "string.h": STRING,
  "time.h": [...TIME, CALENDAR],
  "timeb.h": TIMEB,
  "windows.h": WINDOWS,
};

function functionsByName(): Map<string, LibraryFunction> {
  const found = new Map<string, LibraryFunction>();
  for (const [header, groups] of Object.entries(GROUPS_BY_HEADER)) {
    for (const { cost, keepsAddresses = false, functions } of groups) {
      for (const [name, implementation] of Object.entries(functions)) {
        found.set(name, { name, header, implementation, cost, keepsAddresses });
      }
    }
  }
  for (const { header, name, original } of ALIASES) {
    const known = found.get(original);
    if (known) found.set(name, { ...known, header });
  }
  return found;
}

export const LIBRARY: ReadonlyMap<string, LibraryFunction> = functionsByName();
