/**
 * The real compilers look for a header in the current folder and among their own, and nowhere else. The copy is built in
 * the folder that its program starts in, so each `#include` has to lead from there.
 */
import { splitPath } from "../../bios/paths.ts";
import { systemHeader } from "../compiler/headers.ts";
import type { Pair } from "../program/language.ts";
import { some } from "../project/notes.ts";
import type { CopyNames } from "./copy-names.ts";
import type { Draft } from "./draft.ts";
import type { Include } from "./source-text.ts";

const CHANGED: Pair = ["Lines with #include were changed to match, in {0}.", "已相应修改 #include：{0}。"];

/** Undefined if it works as it is, or is one of the library's. */
function mended(draft: Draft, names: CopyNames, includer: string, { path, isQuoted }: Include): string | undefined {
  const { name } = splitPath(path);
  const isLibrarys = systemHeader(name.toLowerCase()) !== undefined;
  const own = isQuoted || !isLibrarys ? draft.header(path, includer) : undefined;
  if (own === undefined) return undefined;
  const works = isQuoted && !path.includes("\\\\") && names.leadsTo(path, draft.start, own);
  return works ? undefined : `"${names.from(draft.start, own)}"`;
}

export function mendIncludes(draft: Draft, names: CopyNames): void {
  const changed = new Set<string>();
  for (const source of draft.texts.values()) {
    for (const include of source.includes) {
      const text = mended(draft, names, source.path, include);
      if (text === undefined) continue;
      source.replace(include, text);
      changed.add(source.path);
    }
  }
  if (changed.size > 0) draft.tell(CHANGED, some([...changed]));
}
