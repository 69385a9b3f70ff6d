/** JavaScript for `=`, `+=`, `++` and their kin. Each comes in two forms: with its value, and for its effect alone. */
import type { ExpressionOf } from "../ast.ts";
import { sizeOf } from "../types.ts";
import { lowBits } from "./arithmetic.ts";
import { value } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { type Location, locationOf } from "./locations.ts";
import { wrapped } from "./values.ts";

/** The value comes first, and then the place. */
export function assign(frame: Frame, { target, value: source }: ExpressionOf<"assign">): void {
  const isInMemory = target.kind !== "variable" || !frame.registers.has(target.entity);
  const code = isInMemory ? lowBits(frame, source, sizeOf(target.type)) : value(frame, source);
  const { first, rest: location } = frame.before(code, () => locationOf(frame, target, "once"));
  location.store(first);
}

export function assignedValue(frame: Frame, { target, value: source }: ExpressionOf<"assign">): string {
  const held = frame.hold(value(frame, source));
  const location = locationOf(frame, target, "once");
  location.store(held);
  return target.kind === "deref" && target.bits ? location.load : held;
}

/** Works out the operand, and then the place. */
function prepare(frame: Frame, { target, operand, held }: ExpressionOf<"update">): Location {
  if (held === operand) return locationOf(frame, target, "again");
  const { first, rest } = frame.before(value(frame, operand), () => locationOf(frame, target, "again"));
  frame.known.set(held, first);
  return rest;
}

export function update(frame: Frame, expression: ExpressionOf<"update">): void {
  const location = prepare(frame, expression);
  const result = expression.value;
  frame.known.set(expression.old, location.load);
  location.store(location.truncates ? lowBits(frame, result, sizeOf(result.type)) : value(frame, result));
}

export function updatedValue(frame: Frame, expression: ExpressionOf<"update">): string {
  const { target, postfix } = expression;
  const location = prepare(frame, expression);
  const before = frame.hold(location.load);
  frame.known.set(expression.old, before);
  const after = frame.hold(value(frame, expression.value));
  location.store(after);
  if (postfix) return before;
  // Turbo C gives a bit-field's new bits, and forgets their sign.
  if (target.kind === "deref" && target.bits)
    return wrapped(`(${after} & ${(1 << target.bits.width) - 1})`, target.type);
  return after;
}
