/**
 * BGIOBJ makes an object file of a graphics driver or a font, and the program registers it by a name that only that
 * file defines. Here they are all built in, so such a name stands for a number, however the program has declared it.
 */
import type { Expression } from "../tree/ast.ts";
import { number } from "../tree/build.ts";
import { INT } from "../types.ts";
import type { Parser } from "./parser.ts";

/** In the order of their numbers, from 1. */
const FONTS = "triplex small sansserif gothic script simplex triplex_scr complex european bold".split(" ");

function numberOf(name: string): number | undefined {
  if (/_f?driver(_far)?$/.test(name)) return 0;
  const font = FONTS.indexOf(name.replace(/_font(_far)?$/, ""));
  return font < 0 || FONTS.includes(name) ? undefined : font + 1;
}

/** Reads the name in `registerbgifont(script_font)` and its kin, unless it is a variable that the program has filled. */
export function linkedBgiFile(p: Parser): Expression | undefined {
  const isArgument = p.peek(1).text === ")" && p.peek(-1).text === "(";
  if (!isArgument || !/^register(far)?bgi(driver|font)$/.test(p.peek(-2).text)) return undefined;
  const meaning = p.find(p.token.text)?.meaning;
  const isOwn = meaning?.kind === "object" && (meaning.entity.defined || meaning.type.kind === "pointer");
  const value = isOwn ? undefined : numberOf(p.token.text);
  return value === undefined ? undefined : number(value, INT, p.next());
}
