/** The grammar of enums. In C one is an `int`; in C++ it is a type of its own. */
import { INT, type IntegerType, type Type } from "../types.ts";
import { declareTag, findTag } from "./classes.ts";
import { constant } from "./expressions.ts";
import type { Parser } from "./parser.ts";

/** enum-specifier = "enum" ( name | [ name ] "{" name [ "=" constant ] { "," name [ "=" constant ] } [ "," ] "}" ) */
export function enumSpecifier(p: Parser): Type {
  p.next();
  const tag = p.at("{") ? undefined : p.name();
  if (!p.accept("{")) return (tag && p.isCpp ? findTag(p, tag.text) : undefined) ?? INT;
  const { owner } = p.scope;
  const name = tag && owner ? `${owner.tag}::${tag.text}` : (tag?.text ?? "");
  const constants = new Map<number, string>();
  const type: IntegerType = p.isCpp ? { ...INT, variety: { name, constants } } : INT;
  if (tag) declareTag(p, p.scope, tag, type);
  for (let value = 0; !p.at("}"); value++) {
    const token = p.name();
    if (p.accept("=")) value = constant(p);
    p.declare({ kind: "constant", token, value, type });
    constants.set(value, token.text);
    if (!p.accept(",")) break;
  }
  p.expect("}");
  return type;
}
