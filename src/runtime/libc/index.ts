/** The C library's functions, by name. */
import { ALLOC } from "./alloc.ts";
import type { Group, Implementation } from "./binding.ts";
import { CONIO } from "./conio.ts";
import { CTYPE } from "./ctype.ts";
import { DIR } from "./dir.ts";
import { BIOS, DOS } from "./dos.ts";
import { GRAPHICS } from "./graphics.ts";
import { IO } from "./io.ts";
import { MATH } from "./math.ts";
import { ASSERT, PROCESS } from "./process.ts";
import { STDIO } from "./stdio.ts";
import { STDLIB } from "./stdlib.ts";
import { MEM, STRING } from "./string.ts";
import { TIME } from "./time.ts";

export interface LibraryFunction {
  /** A header that declares it. */
  header: string;
  implementation: Implementation;
  cost: number;
  keepsAddresses: boolean;
}

const GROUPS_BY_HEADER: Readonly<Record<string, readonly Group[]>> = {
  "alloc.h": ALLOC,
  "assert.h": ASSERT,
  "bios.h": BIOS,
  "conio.h": CONIO,
  "ctype.h": CTYPE,
  "dir.h": DIR,
  "dos.h": DOS,
  "graphics.h": GRAPHICS,
  "io.h": IO,
  "math.h": MATH,
  "mem.h": MEM,
  "process.h": PROCESS,
  "stdio.h": STDIO,
  "stdlib.h": STDLIB,
  "string.h": STRING,
  "time.h": TIME,
};

function functionsByName(): Map<string, LibraryFunction> {
  const found = new Map<string, LibraryFunction>();
  for (const [header, groups] of Object.entries(GROUPS_BY_HEADER)) {
    for (const { cost, keepsAddresses = false, functions } of groups) {
      for (const [name, implementation] of Object.entries(functions)) {
        found.set(name, { header, implementation, cost, keepsAddresses });
      }
    }
  }
  return found;
}

export const LIBRARY: ReadonlyMap<string, LibraryFunction> = functionsByName();
