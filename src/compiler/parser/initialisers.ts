/** The grammar of initial values. Inner braces may be left out. */
import type { Expression, Initial } from "../ast.ts";
import { assignable, number } from "../checker/conversions.ts";
import { fail } from "../diagnostics.ts";
import { MAX_OBJECT_BYTES } from "../limits.ts";
import { type ArrayType, type Bits, sizeOf, type Type, typeName, UCHAR } from "../types.ts";
import { arrayOf } from "./declarators.ts";
import { assignment } from "./expressions.ts";
import { strings } from "./literals.ts";
import type { Parser } from "./parser.ts";

interface Slot {
  type: Type;
  offset: number;
  bits?: Bits;
}

function* partsOf({ type, offset, bits }: Slot): Generator<Slot> {
  if (type.kind === "array") {
    const size = sizeOf(type.of);
    for (let at = 0; at < (type.length ?? 0); at++) yield { type: type.of, offset: offset + at * size };
  } else if (type.kind === "struct") {
    for (const member of type.members?.values() ?? []) {
      yield { ...member, offset: offset + member.offset };
      if (type.keyword === "union") return;
    }
  } else yield { type, offset, bits };
}

function isText(type: Type): type is ArrayType {
  return type.kind === "array" && type.of.kind === "integer" && type.of.size === 1;
}

/** The NUL is left off a string that just fills its array. Gives the length with the NUL. */
function text(p: Parser, type: ArrayType, offset: number, found: Initial[]): number {
  const { token } = p;
  const bytes = strings(p);
  if (bytes.length > (type.length ?? 0)) fail(token, "tooManyValues");
  for (const [at, byte] of bytes.entries()) found.push({ offset: offset + at, value: number(byte, UCHAR, token) });
  return bytes.length + 1;
}

/** list = initialiser { "," initialiser }, for as many parts as the slot has. Gives their number. */
function list(p: Parser, slot: Slot, found: Initial[]): number {
  if (isText(slot.type) && p.token.kind === "string") return text(p, slot.type, slot.offset, found);
  let count = 0;
  for (const part of partsOf(slot)) {
    if (count > 0 && (p.peek(1).text === "}" || !p.accept(","))) break;
    if (p.at("}")) break;
    p.nested(() => initialiser(p, part, found));
    count++;
  }
  return count;
}

/** initialiser = assignment | strings | "{" list [ "," ] "}" | list */
function initialiser(p: Parser, slot: Slot, found: Initial[]): number {
  const { type, offset, bits } = slot;
  if (p.accept("{")) {
    const count = list(p, slot, found);
    if (p.accept(",") && !p.at("}")) fail(p.token, "tooManyValues");
    p.expect("}");
    return count;
  }
  if (type.kind === "array" || type.kind === "struct") return list(p, slot, found);
  found.push({ offset, bits, value: assignable(assignment(p), type, p.reporter) });
  return 1;
}

/** Reads what follows a declarator's "=". An array of unknown length gets its length here. */
export function initialValues(p: Parser, type: Type): { type: Type; initial: Initial[] } {
  const { token } = p;
  const initial: Initial[] = [];
  if (sizeOf(type.kind === "array" ? type.of : type) === 0) fail(token, "unknownSize", typeName(type));
  if (type.kind === "array" && !p.at("{") && !(isText(type) && token.kind === "string")) fail(token, "needsBraces");
  if (type.kind === "struct" && !p.at("{")) {
    const value: Expression = assignable(assignment(p), type, p.reporter);
    return { type, initial: [{ offset: 0, value }] };
  }
  const room = type.kind === "array" ? { ...type, length: type.length ?? MAX_OBJECT_BYTES } : type;
  const count = initialiser(p, { type: room, offset: 0 }, initial);
  return { type: type.kind === "array" ? arrayOf(type.of, type.length ?? count, token) : type, initial };
}
