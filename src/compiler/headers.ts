/** The library's headers. One whose name starts with `_` holds what others share. */
import { HEADER_TEXTS } from "./include/index.ts";

const HEADERS: ReadonlyMap<string, string> = new Map(
  Object.entries(HEADER_TEXTS).map(([path, text]) => [path.replace("./", ""), text]),
);

/** What every source file starts with. */
export const PRELUDE: string = HEADERS.get("_prelude.h") ?? "";

export function headerText(name: string): string | undefined {
  return HEADERS.get(name);
}

/** The headers that programs most often forget come first, since several may define one name. */
const MOST_FORGOTTEN = ["stdio.h", "graphics.h", "conio.h", "stdlib.h", "dos.h", "time.h"];

/** A header's own text and that of the shared parts that it includes, without comments. */
function declarationsOf(name: string): string {
  const text = (HEADERS.get(name) ?? "").replace(/\/\*.*?\*\//gs, "");
  return text.replace(/#include <(_\w+\.h)>/g, (_, part: string) => declarationsOf(part));
}

/** The header that defines a constant or a type, for the program that has forgotten to include it. */
export function headerDeclaring(name: string): string | undefined {
  const looksLikeOurs = /^([A-Z]\w{2,}|\w+_t|std\w+)$/.test(name);
  if (!looksLikeOurs) return undefined;
  const definition = new RegExp(`#define ${name}\\b|(enum \\{|typedef)[^;]*\\b${name}\\b|\\} ${name};`);
  const candidates = [...MOST_FORGOTTEN, ...HEADERS.keys()].filter((header) => !header.startsWith("_"));
  return candidates.find((header) => definition.test(declarationsOf(header)));
}
