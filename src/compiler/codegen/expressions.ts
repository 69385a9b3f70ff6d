/** JavaScript for expressions, evaluated in the order in which Turbo C evaluates them. */
import type { Entity, Expression, ExpressionOf } from "../ast.ts";
import { COMPARISONS } from "../checker/operators.ts";
import { sizeOf, UINT } from "../types.ts";
import { callValue } from "./calls.ts";
import { type Frame, inFrame, sequence } from "./context.ts";
import { converted, inMemory, type Location, linear, literal, wrapped } from "./values.ts";

export function addressOf(frame: Frame, entity: Entity): string {
  const offset = frame.offsets.get(entity);
  return offset === undefined ? String(frame.module.addressOf(entity)) : inFrame(offset);
}

export function variable(frame: Frame, entity: Entity, type = entity.type): Location {
  const name = frame.registers.get(entity);
  return name ? { load: name, store: (code) => `(${name}=${code})` } : inMemory(addressOf(frame, entity), type);
}

/** With `steps`, the address is worked out there, and the location may be used more than once. */
function locationOf(frame: Frame, target: Expression, steps?: string[]): Location {
  if (target.kind === "variable") return variable(frame, target.entity, target.type);
  if (target.kind !== "deref") throw new Error("The checker let through a target that is not an lvalue.");
  const { pointer, type, bits } = target;
  const far = sizeOf(pointer.type) > 2;
  const address = far ? linear(value(frame, pointer), pointer.type) : value(frame, pointer);
  return inMemory(steps ? frame.hold(address, steps) : address, type, far, bits);
}

function offsetValue(frame: Frame, { pointer, index, scale, bound, type, token }: ExpressionOf<"offset">): string {
  const { module } = frame;
  const steps: string[] = [];
  const distance = type.kind === "pointer" ? type.distance : "near";
  let [base, count] = [value(frame, pointer), value(frame, index)];
  if (module.checked && bound) count = `K.index(${count},${bound},${module.site(token)})`;
  else if (module.checked && bound === 0 && distance === "near") {
    base = frame.hold(base, steps);
    count = `K.reach(${base},${count},${scale},${module.site(token)})`;
  }
  const bytes = scale === 1 ? count : `Math.imul(${count},${scale})`;
  return distance === "near"
    ? sequence(steps, wrapped(`${base}+${bytes}`, UINT))
    : `M.${distance}Add(${base},${bytes})`;
}

/** The side that keeps more results of calls goes first. So does a `long` divisor, and a real that is compared with. */
function rightGoesFirst({ operator, left, right }: ExpressionOf<"binary">): boolean {
  if (right.calls === 0 || right.calls !== left.calls) return right.calls > left.calls;
  return left.type.kind === "real" ? COMPARISONS.has(operator) : sizeOf(left.type) === 4 && "/%".includes(operator);
}

/** A `long` is shifted a bit at a time, so a count of 32 or more is not cut to five bits as the processor's is. */
function isLongShift({ operator, right, type }: ExpressionOf<"binary">): boolean {
  const isSmall = right.kind === "number" && right.value >= 0 && right.value < 32;
  return (operator === "<<" || operator === ">>") && sizeOf(type) === 4 && !isSmall;
}

/** A comparison gives a boolean. */
function binaryValue(frame: Frame, expression: ExpressionOf<"binary">): string {
  const { operator, left, right, type, token } = expression;
  const steps: string[] = [];
  const a = value(frame, left);
  let b = value(frame, right);
  if (rightGoesFirst(expression)) b = frame.hold(b, steps);
  if (COMPARISONS.has(operator)) return sequence(steps, `(${a}${operator.replace(/^[=!]=$/, "$&=")}${b})`);
  const isDivision = operator === "/" || operator === "%";
  if (isDivision && !(right.kind === "number" && right.value !== 0))
    b = `(${b}||R.divisionByZero(${frame.module.site(token)}))`;
  if (isLongShift(expression)) return sequence(steps, wrapped(`R.shift(${a},${b},${operator === "<<"})`, type));
  const isInteger = type.kind === "integer";
  const symbol = operator === ">>" && isInteger && type.unsigned ? ">>>" : operator;
  return sequence(steps, wrapped(operator === "*" && isInteger ? `Math.imul(${a},${b})` : `${a}${symbol}${b}`, type));
}

/** The value comes first, and then the place. */
function assignValue(frame: Frame, { target, value: source }: ExpressionOf<"assign">): string {
  const steps: string[] = [];
  const code = value(frame, source);
  if (target.kind === "variable" && frame.registers.has(target.entity)) return locationOf(frame, target).store(code);
  const held = frame.hold(code, steps);
  const isBitField = target.kind === "deref" && target.bits;
  const location = locationOf(frame, target, isBitField ? steps : undefined);
  return sequence([...steps, location.store(held)], isBitField ? location.load : held);
}

function updateValue(frame: Frame, expression: ExpressionOf<"update">): string {
  const { target, operand, old, held, postfix } = expression;
  const steps: string[] = [];
  if (held !== operand) frame.known.set(held, frame.hold(value(frame, operand), steps));
  const location = locationOf(frame, target, steps);
  const before = frame.hold(location.load, steps);
  frame.known.set(old, before);
  const after = frame.hold(value(frame, expression.value), steps);
  const stored =
    target.kind === "deref" && target.bits ? wrapped(`${after}&${(1 << target.bits.width) - 1}`, target.type) : after;
  return sequence([...steps, location.store(after)], postfix ? before : stored);
}

function isTruth(expression: Expression): boolean {
  if (expression.kind === "binary") return COMPARISONS.has(expression.operator);
  return expression.kind === "logical" || (expression.kind === "unary" && expression.operator === "!");
}

/** Code that is truthy when the expression is not zero. */
export function condition(frame: Frame, expression: Expression): string {
  if (expression.kind === "logical") {
    return `(${condition(frame, expression.left)}${expression.operator}${condition(frame, expression.right)})`;
  }
  if (!isTruth(expression)) return `(${value(frame, expression)}!==0)`;
  if (expression.kind === "unary") return `!${condition(frame, expression.operand)}`;
  return expression.kind === "binary" ? binaryValue(frame, expression) : "false";
}

/** The code is one operand: it needs no brackets around it. */
export function value(frame: Frame, expression: Expression): string {
  const known = frame.known.get(expression);
  if (known) return known;
  if (isTruth(expression) || expression.kind === "logical") return `(${condition(frame, expression)}?1:0)`;
  switch (expression.kind) {
    case "number":
      return literal(expression.value);
    case "address":
      return addressOf(frame, expression.entity);
    case "variable":
    case "deref": {
      const steps: string[] = [];
      const { load } = locationOf(
        frame,
        expression,
        expression.kind === "deref" && expression.bits ? steps : undefined,
      );
      return sequence(steps, load);
    }
    case "offset":
      return offsetValue(frame, expression);
    case "cast":
      return converted(value(frame, expression.operand), expression.operand.type, expression.type);
    case "unary": {
      const operand = value(frame, expression.operand);
      return expression.operator === "linear"
        ? `M.flatten(${operand})`
        : wrapped(expression.operator + operand, expression.type);
    }
    case "binary":
      return binaryValue(frame, expression);
    case "comma":
      return sequence([value(frame, expression.left)], value(frame, expression.right));
    case "conditional":
      return `(${condition(frame, expression.test)}?${value(frame, expression.yes)}:${value(frame, expression.no)})`;
    case "assign":
      return assignValue(frame, expression);
    case "update":
      return updateValue(frame, expression);
    case "call":
      return callValue(frame, expression);
    case "held":
      throw new Error("A held value was used outside its update.");
  }
}
