/** The code with which checked mode looks at a pointer as it is followed. `runtime/bounds.ts` has the rules. */
import type { Expression, ExpressionOf } from "../ast.ts";
import { sizeOf } from "../types.ts";
import { targetOf } from "./addresses.ts";
import { value } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import type { Address } from "./locations.ts";
import { addressFromPointer, bare } from "./values.ts";

/** The pointer that the subscripts and the members count from. */
function rootOf(frame: Frame, pointer: Expression): Expression {
  return pointer.kind === "offset" && !frame.known.has(pointer) ? rootOf(frame, pointer.pointer) : pointer;
}

/** Where pointers are near, a far one of 0 is meant: it leads to the interrupt vectors and the BIOS's data. */
function baseOf({ module }: Frame, bits: string, { type }: Expression): string {
  const isMeant = sizeOf(type) > 2 && module.model.data === "near";
  return isMeant ? `pointers.linear(${bare(bits)})` : addressFromPointer(bits, type);
}

export function checkedTarget(frame: Frame, { pointer, type, bits, token }: ExpressionOf<"deref">): Address {
  const root = rootOf(frame, pointer);
  const isSubscript = pointer.kind === "offset" && Boolean(pointer.bound);
  if (root.kind === "address" && (root === pointer || isSubscript)) return targetOf(frame, pointer);
  const wasKnown = frame.known.has(root);
  const rootBits = frame.hold(value(frame, root));
  frame.known.set(root, rootBits);
  const { code, plain } = targetOf(frame, pointer);
  if (!wasKnown) frame.known.delete(root);
  // A bit-field is read as a word, which may hang over the end of its struct.
  const size = bits ? 1 : sizeOf(type);
  const base = bare(baseOf(frame, rootBits, root));
  return { code: `bounds.follow(${base}, ${bare(code)}, ${size}, ${frame.site(token)})`, plain };
}
