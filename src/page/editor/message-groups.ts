/** Keeps a long list of the compiler's messages readable: many of one kind become one row. */
import type { Diagnostic } from "../../compiler/diagnostics.ts";

/** A list up to this long is shown as it is. */
const SHORT_LIST = 4;

/** The warnings that seldom show a mistake. They come last. */
const OF_STYLE: ReadonlySet<string> = new Set(["aus", "par", "pro", "inl", "dup", "stu", "ofp", "ovl", "dsz"]);

/** Errors are never put together. Within a group, the messages that are `isNear` come first. */
export function grouped(diagnostics: readonly Diagnostic[], isNear: (each: Diagnostic) => boolean): Diagnostic[][] {
  const groups = new Map<string | Diagnostic, Diagnostic[]>();
  for (const each of diagnostics) {
    const key = each.severity === "error" || diagnostics.length <= SHORT_LIST ? each : each.code;
    const group = groups.get(key) ?? [];
    group.push(each);
    groups.set(key, group);
  }
  const isOfStyle = ([{ code }]: Diagnostic[]): number => Number(OF_STYLE.has(code));
  return [...groups.values()]
    .sort((a, b) => isOfStyle(a) - isOfStyle(b))
    .map((group) => group.sort((a, b) => Number(isNear(b)) - Number(isNear(a))));
}
