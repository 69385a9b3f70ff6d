/** The grammar of enums. In C one is a plain integer; in C++ it is a type of its own. */
import { wrap } from "../tree/fold.ts";
import { CHAR, INT, type IntegerType, type Type, UCHAR } from "../types.ts";
import { declareTag, findTag } from "./classes.ts";
import { constant } from "./expressions.ts";
import type { Parser } from "./parser.ts";

/** For the switch -b-: the kind of byte that holds all the values, if there is one. */
function byteHolding(values: readonly number[]): IntegerType | undefined {
  return [UCHAR, CHAR].find((type) => values.every((value) => wrap(value, type) === value));
}

/** enumerators = name [ "=" constant ] { "," name [ "=" constant ] } [ "," ] "}" */
function enumerators(p: Parser, type: IntegerType, constants: Map<number, string>): void {
  for (let value = 0; !p.at("}"); value++) {
    const token = p.name();
    if (p.accept("=")) value = constant(p);
    p.declare({ kind: "constant", token, value, type });
    constants.set(value, token.text);
    if (!p.accept(",")) break;
  }
  p.expect("}");
}

/** enum-specifier = "enum" ( name | [ name ] "{" enumerators ) */
export function enumSpecifier(p: Parser): Type {
  p.next();
  const tag = p.at("{") ? undefined : p.name();
  if (!p.accept("{")) {
    const known = tag && findTag(p, tag.text);
    if (known) p.listener?.usedType(tag, known);
    return known && (p.isCpp || known.kind === "integer") ? known : INT;
  }
  const { owner } = p.scope;
  const name = tag && owner ? `${owner.tag}::${tag.text}` : (tag?.text ?? "");
  const constants = new Map<number, string>();
  const type: IntegerType = p.isCpp ? { ...INT, variety: { name, constants } } : { ...INT };
  if (tag) declareTag(p, p.scope, tag, type);
  enumerators(p, type, constants);
  // Its size is known only now, when the tag and the constants have the type already.
  if (p.switches.byteEnums) Object.assign(type, byteHolding([...constants.keys()]));
  return type;
}
