/**
 * JavaScript for expressions, evaluated in the order in which Turbo C evaluates them. Whatever has an effect is
 * written as a statement of its own. What is handed back is code that only reads.
 */
import type { Expression, ExpressionOf } from "../ast.ts";
import { sizeOf } from "../types.ts";
import { pointerValue } from "./addresses.ts";
import { arithmetic, comparison, isComparison, lowBits } from "./arithmetic.ts";
import { assign, assignedValue, update, updatedValue } from "./assignments.ts";
import { callEffect, callValue } from "./calls.ts";
import type { Frame } from "./frame.ts";
import { heldValue } from "./increments.ts";
import { load } from "./locations.ts";
import { bare, converted, literal, wrapped } from "./values.ts";

/** A part that is not always evaluated: its statements, if it needs any, and then its code. */
interface Branch {
  lines: string[];
  code: string;
}

function branch(frame: Frame, write: () => string): Branch {
  let code = "";
  const lines = frame.out.aside(() => {
    code = write();
  });
  return { lines, code };
}

function writeBranch({ out }: Frame, head: string, { lines, code }: Branch, result: string): void {
  out.block(head, () => {
    out.append(lines);
    out.line(`${result} = ${bare(code)};`);
  });
}

function logical(frame: Frame, { operator, left, right }: ExpressionOf<"logical">): string {
  const first = condition(frame, left);
  const second = branch(frame, () => condition(frame, right));
  if (second.lines.length === 0) return `(${first} ${operator} ${second.code})`;
  const result = frame.temporary();
  frame.out.line(`${result} = ${bare(first)};`);
  writeBranch(frame, operator === "&&" ? `if (${result})` : `if (!${result})`, second, result);
  return result;
}

/** Code for a boolean: whether the expression is not zero. */
export function condition(frame: Frame, expression: Expression): string {
  if (isComparison(expression)) return comparison(frame, expression);
  if (expression.kind === "logical") return logical(frame, expression);
  if (expression.kind === "unary" && expression.operator === "!") return `!${condition(frame, expression.operand)}`;
  return `(${value(frame, expression)} !== 0)`;
}

function truthValue(frame: Frame, expression: Expression): string {
  return `(${condition(frame, expression)} ? 1 : 0)`;
}

function conditional(frame: Frame, expression: ExpressionOf<"conditional">): string {
  const test = condition(frame, expression.test);
  const yes = branch(frame, () => value(frame, expression.yes));
  const no = branch(frame, () => value(frame, expression.no));
  if (yes.lines.length + no.lines.length === 0) return `(${test} ? ${yes.code} : ${no.code})`;
  const result = frame.temporary();
  writeBranch(frame, `if (${bare(test)})`, yes, result);
  writeBranch(frame, "else", no, result);
  return result;
}

function unary(frame: Frame, expression: ExpressionOf<"unary">): string {
  const { operator, operand, type } = expression;
  if (operator === "!") return truthValue(frame, expression);
  if (operator === "linear") return `pointers.linear(${bare(value(frame, operand))})`;
  return wrapped(`(${operator}${value(frame, operand)})`, type);
}

function cast(frame: Frame, { operand, type }: ExpressionOf<"cast">): string {
  if (type.kind === "void") {
    effect(frame, operand);
    return "0";
  }
  const isCut = type.kind === "integer" && operand.type.kind === "integer" && type.size < operand.type.size;
  if (isCut) return wrapped(lowBits(frame, operand, sizeOf(type)), type);
  return converted(value(frame, operand), operand.type, type);
}

function bind(frame: Frame, expression: ExpressionOf<"let">): void {
  frame.known.set(expression.held, heldValue(frame, expression.value));
}

export function value(frame: Frame, expression: Expression): string {
  const known = frame.known.get(expression);
  if (known) return known;
  switch (expression.kind) {
    case "number":
      return literal(expression.value);
    case "address":
    case "offset":
      return pointerValue(frame, expression);
    case "variable":
    case "deref":
      return load(frame, expression);
    case "cast":
      return cast(frame, expression);
    case "unary":
      return unary(frame, expression);
    case "binary":
      return isComparison(expression) ? truthValue(frame, expression) : arithmetic(frame, expression);
    case "logical":
      return truthValue(frame, expression);
    case "comma":
      effect(frame, expression.left);
      return value(frame, expression.right);
    case "let":
      bind(frame, expression);
      return value(frame, expression.body);
    case "conditional":
      return conditional(frame, expression);
    case "assign":
      return assignedValue(frame, expression);
    case "update":
      return updatedValue(frame, expression);
    case "call":
      return callValue(frame, expression);
    case "held":
      throw new Error("A held value was used outside the expression that holds it.");
  }
}

/** Writes an expression whose value is not wanted. */
export function effect(frame: Frame, expression: Expression): void {
  if (expression.kind === "assign") assign(frame, expression);
  else if (expression.kind === "update") update(frame, expression);
  else if (expression.kind === "call") callEffect(frame, expression);
  else if (expression.kind === "comma") {
    effect(frame, expression.left);
    effect(frame, expression.right);
  } else if (expression.kind === "let") {
    bind(frame, expression);
    effect(frame, expression.body);
  } else {
    // Even a read may matter: it can fault, or load the VGA's latches.
    const code = value(frame, expression);
    if (code.includes("(")) frame.out.line(`${code};`);
  }
}
