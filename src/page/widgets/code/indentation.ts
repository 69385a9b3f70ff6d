/**
 * Indents by braces alone. The syntax tree that colours the code is for today's C++, and misreads `main()` with no
 * type, `far`, and other things that Turbo C takes.
 */
import { COMMENT_OR_LITERAL } from "../../../launch/gather/outline.ts";

/** `before` is the text up to the line, and `line` the line itself. Gives the line to align with, and how many steps in. */
export function indentationOf(before: string, line: string): { like: string; steps: number } {
  const lines = before.replace(COMMENT_OR_LITERAL, (text) => text.replace(/\S/g, "_")).split("\n");
  const openers: string[] = [];
  let last = "";
  for (const each of lines) {
    if (/[^\s_]/.test(each) && !each.trimStart().startsWith("#")) last = each;
    for (const [brace] of each.matchAll(/[{}]/g)) {
      if (brace === "{") openers.push(each);
      else openers.pop();
    }
  }
  const opener = openers.at(-1);
  if (opener === undefined) return { like: "", steps: 0 };
  if (line.trimStart().startsWith("}")) return { like: opener, steps: 0 };
  return { like: last, steps: last === opener ? 1 : 0 };
}
