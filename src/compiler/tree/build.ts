/** Builds small pieces of the tree. Nothing here is checked. */

import type { Token } from "../lexer.ts";
import { INT, isReference, type PointerType, pointerTo, type ScalarType, type Type, VOID } from "../types.ts";
import { type Expression, node, type Statement } from "./ast.ts";
import { wrap } from "./fold.ts";

function pointerType({ type }: Expression): PointerType {
  if (type.kind !== "pointer") throw new Error("Something else was taken for a pointer.");
  return type;
}

export function number(value: number, type: ScalarType, token: Token): Expression {
  return { kind: "number", value: wrap(value, type), type, token, depth: 1, weight: 1 };
}

export function isZero(value: Expression): boolean {
  return value.kind === "number" && value.value === 0;
}

/** The same bits as another type. A held value is known by its identity, so it must not be copied. */
export function retyped(value: Expression, type: Type): Expression {
  return value.kind === "held" ? node({ kind: "cast", operand: value }, type, value.token) : { ...value, type };
}

export function offset(
  pointer: Expression,
  index: Expression,
  scale: number,
  token: Token,
  bound?: number,
): Expression {
  const { type } = pointer;
  if (pointer.kind === "number" && index.kind === "number" && type.kind === "pointer" && type.size === 2) {
    return number(pointer.value + index.value * scale, type, token);
  }
  return node({ kind: "offset", pointer, index, scale, bound }, type, token);
}

export function nothing(token: Token): Expression {
  return node({ kind: "cast", operand: number(0, INT, token) }, VOID, token);
}

export function isNothing(value: Expression): boolean {
  return value.kind === "cast" && value.type.kind === "void" && value.operand.kind === "number";
}

/** What the pointer points to, seen as that type. */
export function objectAt(pointer: Expression, type: Type = pointerType(pointer).to): Expression {
  return node({ kind: "deref", pointer }, type, pointer.token);
}

/** A pointer to that type, so many bytes further on. */
export function atOffset(pointer: Expression, bytes: number | Expression, to: Type): Expression {
  const { token } = pointer;
  const typed = retyped(pointer, pointerTo(to, pointerType(pointer).distance));
  const distance = typeof bytes === "number" ? number(bytes, INT, token) : bytes;
  return isZero(distance) ? typed : offset(typed, distance, 1, token);
}

export function store(target: Expression, value: Expression): Expression {
  return node({ kind: "assign", target, value }, target.type, target.token);
}

/** Does the steps in turn, and then gives the result. */
export function sequence(steps: readonly Expression[], result: Expression): Expression {
  const work = steps.filter((step) => !isNothing(step));
  return work.reduceRight((right, left) => node({ kind: "comma", left, right }, right.type, result.token), result);
}

/** Does the steps in turn, and has no value. */
export function perform(steps: readonly Expression[], token: Token): Expression {
  return sequence(steps, nothing(token));
}

/** Whether it has the same value whenever it is worked out, and no effect. */
export function isFixed(value: Expression): boolean {
  if (value.kind === "variable") return isReference(value.entity.type) || value.entity.type.isConst === true;
  if (value.kind === "cast") return isFixed(value.operand);
  if (value.kind === "offset") return isFixed(value.pointer) && isFixed(value.index);
  return value.kind === "number" || value.kind === "address" || value.kind === "held";
}

/** Works the value out first, and once, however often the rest uses it. */
export function share(value: Expression, rest: (shared: Expression) => Expression): Expression {
  if (isFixed(value)) return rest(value);
  const held = node({ kind: "held" }, value.type, value.token);
  const body = rest(held);
  return node({ kind: "let", held, value, body }, body.type, body.token);
}

export function choice(test: Expression, yes: Expression, no: Expression): Expression {
  return node({ kind: "conditional", test, yes, no }, yes.type, test.token);
}

/** A null pointer stays null, and has nothing done with it. */
export function unlessNull(pointer: Expression, work: (pointer: Expression) => Expression): Expression {
  if (pointer.kind === "address") return work(pointer);
  return share(pointer, (shared) => {
    const result = work(shared);
    const { type, token } = result;
    return choice(shared, result, type.kind === "pointer" ? number(0, type, token) : nothing(token));
  });
}

export function block(token: Token, body: Statement[]): Statement {
  return { kind: "block", token, body };
}

export function statementsOf(steps: readonly Expression[], token: Token): Statement[] {
  return steps.filter((step) => !isNothing(step)).map((expression) => ({ kind: "expression", token, expression }));
}

export function when(test: Expression, body: Statement[]): Statement {
  return { kind: "if", token: test.token, test, yes: block(test.token, body) };
}
