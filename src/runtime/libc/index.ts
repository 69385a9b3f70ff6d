/** The library as the compiler sees it: the text of its headers, and its functions by name. */

import { DOUBLE, INT, LONG, pointerTo, type Type, UINT, ULONG, VOID } from "../../compiler/types.ts";
import { REGISTER_NAMES } from "../layout.ts";
import { alloc, nearHeap } from "./alloc.ts";
import { defines, type Header, type Implementation } from "./binding.ts";
import { conio } from "./conio.ts";
import { ctype } from "./ctype.ts";
import { dir } from "./dir.ts";
import { bios, dos } from "./dos.ts";
import { graphics } from "./graphics.ts";
import { fcntl, io, stat } from "./io.ts";
import { math } from "./math.ts";
import { assert, processes } from "./process.ts";
import { SMALL_HEADERS } from "./small-headers.ts";
import { stdio } from "./stdio.ts";
import { stdlib } from "./stdlib.ts";
import { mem, string } from "./string.ts";
import { time } from "./time.ts";

export interface LibraryFunction {
  implementation: Implementation;
  parameters: { type: Type; isText: boolean }[];
  variadic: boolean;
  returns: Type;
  cost: number;
}

const HEADERS: ReadonlyMap<string, Header> = new Map(
  Object.entries({
    ...{
      stdio,
      graphics,
      conio,
      stdlib,
      dos,
      bios,
      string,
      mem,
      math,
      time,
      ctype,
      alloc,
      io,
      fcntl,
      stat,
      dir,
      assert,
    },
    ...{ process: { groups: [processes] }, memory: mem, malloc: { groups: [nearHeap] }, ...SMALL_HEADERS },
  }).map(([name, header]) => [`${name}.h`, header]),
);

/** What every source file starts with. A `code` is a pointer to a function, which the library takes as it is. */
export const PRELUDE = `${defines({ __TURBOC__: "0x0200", __MSDOS__: 1, __SMALL__: 1, __CDECL__: 1, __DATE__: '"Sep 01 2013"', __TIME__: '"10:00:00"', NULL: 0 })}
typedef unsigned size_t;
typedef int (*__near_code)();
typedef void interrupt (*__far_code)();
extern unsigned ${REGISTER_NAMES.map((name) => `_${name}`).join(", ")};
extern unsigned char _AL, _AH, _BL, _BH, _CL, _CH, _DL, _DH;
`;

export function headerText(name: string): string | undefined {
  const header = HEADERS.get(name);
  const prototypes = header?.groups?.flatMap(({ functions }) => Object.keys(functions)) ?? [];
  return header && `${header.text ?? ""}\n${prototypes.map((prototype) => `${prototype};\n`).join("")}`;
}

/** The header that defines a constant or a type, for the program that has forgotten to include it. */
export function headerDeclaring(name: string): string | undefined {
  const word = new RegExp(`#define ${name.replaceAll("$", "")}\\b|\\b${name.replaceAll("$", "")}( =|;$)`, "m");
  return /^[A-Z]\w{2}|_t$|^std/.test(name) ? [...HEADERS].find(([, { text = "" }]) => word.test(text))?.[0] : undefined;
}

const NUMBER_TYPES: Readonly<Record<string, Type>> = {
  void: VOID,
  unsigned: UINT,
  size_t: UINT,
  __near_code: UINT,
  long: LONG,
  time_t: LONG,
  clock_t: LONG,
  "unsigned long": ULONG,
  __far_code: ULONG,
  double: DOUBLE,
};

function typeOf(text: string): Type {
  if (text.includes("*")) return pointerTo(VOID, text.includes("far") ? "far" : "near");
  return NUMBER_TYPES[text.trim()] ?? INT;
}

let functionsByName: Map<string, LibraryFunction> | undefined;

export function libraryFunction(name: string): LibraryFunction | undefined {
  functionsByName ??= new Map(
    [...HEADERS.values()]
      .flatMap(({ groups = [] }) => groups)
      .flatMap(({ cost, functions }) =>
        Object.entries(functions).map(([prototype, implementation]): [string, LibraryFunction] => {
          const [, returns, own, list] = /^(.*?)(\w+)\((.*)\)$/.exec(prototype) ?? [];
          const given = list.split(", ").filter((each) => each !== "void" && each !== "...");
          const parameters = given.map((each) => ({ type: typeOf(each), isText: /^const char (far )?\*$/.test(each) }));
          return [own, { implementation, parameters, variadic: list.endsWith("..."), returns: typeOf(returns), cost }];
        }),
      ),
  );
  return functionsByName.get(name);
}
