/** The library's headers. One whose name starts with `_` holds what others share. */
import type { SourceFile } from "./diagnostics.ts";
import { HEADER_TEXTS } from "./include/index.ts";

const HEADERS: ReadonlyMap<string, SourceFile> = new Map(
  Object.entries(HEADER_TEXTS).map(([path, text]) => {
    const name = path.replace("./", "");
    return [name, { name, text, system: true }];
  }),
);

export function systemHeader(name: string): SourceFile | undefined {
  return HEADERS.get(name);
}

export function isCppHeader({ name, text }: SourceFile): boolean {
  return name === "new.h" || /^class |^#include <iostream\.h>/m.test(text);
}

/** The names of the class library that programs use most. */
const STREAM_NAMES: Readonly<Record<string, RegExp>> = {
  "iostream.h": /^(cout|cin|cerr|clog|endl|ends|flush|ios|[io]stream|iostream)$/,
  "fstream.h": /^[io]?fstream$/,
  "iomanip.h": /^(setw|setfill|setprecision|setbase|(re)?setiosflags)$/,
  "strstream.h": /^[io]?strstream$/,
};

/** The headers that programs most often forget come first, since several may define one name. */
const MOST_FORGOTTEN = ["stdio.h", "graphics.h", "conio.h", "stdlib.h", "dos.h", "time.h"];

/** A header's own text and that of the shared parts that it includes, without comments. */
function declarationsOf(name: string): string {
  const text = (HEADERS.get(name)?.text ?? "").replace(/\/\*.*?\*\//gs, "");
  return text.replace(/#include <(_\w+\.h)>/g, (_, part: string) => declarationsOf(part));
}

/** The header that defines a constant or a type, for the program that has forgotten to include it. */
export function headerDeclaring(name: string, isCpp: boolean): string | undefined {
  const stream = Object.keys(STREAM_NAMES).find((header) => STREAM_NAMES[header].test(name));
  if (stream && isCpp) return stream;
  const looksLikeOurs = /^([A-Z]\w{2,}|\w+_t|std\w+)$/.test(name);
  if (!looksLikeOurs) return undefined;
  const definition = new RegExp(`#define ${name}\\b|(enum \\w* ?\\{|typedef)[^;]*\\b${name}\\b|\\} ${name};`);
  const candidates = [...MOST_FORGOTTEN, ...HEADERS.keys()].filter((header) => !header.startsWith("_"));
  return candidates.find((header) => definition.test(declarationsOf(header)));
}
