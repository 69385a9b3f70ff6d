/**
 * A function that forgets `return` gives whatever is in AX, and many a student's program works by that luck. So such a
 * function keeps a variable `accumulator`, which follows Turbo C's use of AX through its statements and tests.
 */
import { childrenOf, type Entity, type Expression, type Statement } from "../ast.ts";
import { isScalar, sizeOf, type Type } from "../types.ts";
import { isComparison } from "./arithmetic.ts";
import { condition, value } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { statementEffect } from "./increments.ts";
import { bare, wrapped } from "./values.ts";

const WORD_BYTES = 2;

function fitsWord(type: Type): boolean {
  return isScalar(type) && sizeOf(type) <= WORD_BYTES;
}

function alwaysReturns(statement: Statement | undefined): boolean {
  if (statement?.kind === "block") return alwaysReturns(statement.body.at(-1));
  if (statement?.kind === "if") return alwaysReturns(statement.yes) && alwaysReturns(statement.no);
  return statement?.kind === "return" && statement.value !== undefined;
}

/** `main` is left out, so that its exit status is 0 unless it says otherwise. */
export function needsAccumulator({ name, hidden, definition }: Entity): boolean {
  if (!definition || hidden || name === "main") return false;
  return fitsWord(definition.type.returns) && !alwaysReturns(definition.body);
}

function onlyReads(expression: Expression): boolean {
  return !["assign", "update", "call", "let"].includes(expression.kind) && childrenOf(expression).every(onlyReads);
}

function uncast(expression: Expression): Expression {
  return expression.kind === "cast" ? uncast(expression.operand) : expression;
}

/** An index into elements of such a size is multiplied in AX. Any other is shifted in BX. */
function multipliedIndex(place: Expression): { index: Expression; scale: number } | undefined {
  if (place.kind === "offset" && place.index.kind !== "number" && !Number.isInteger(Math.log2(place.scale)))
    return place;
  return place.kind === "offset" || place.kind === "deref" ? multipliedIndex(uncast(place.pointer)) : undefined;
}

export class Accumulator {
  readonly #frame: Frame;
  readonly #returns: Type;

  constructor(frame: Frame, returns: Type) {
    this.#frame = frame;
    this.#returns = returns;
  }

  /** The caller has most often loaded the first argument last. Gives code for what the function returns. */
  declare(first: Entity | undefined): string {
    this.#frame.out.line(`let accumulator = ${first && fitsWord(first.type) ? "arg0" : "0"};`);
    return wrapped("accumulator", this.#returns);
  }

  #load(code: string): void {
    this.#frame.out.line(`accumulator = ${bare(code)};`);
  }

  /** Works a part out before the rest of its expression, which then finds it at hand. */
  #early(part: Expression): string {
    const code = this.#frame.hold(value(this.#frame, part));
    this.#frame.known.set(part, code);
    return code;
  }

  /** A variable or an element is compared where it lies, with a constant or with a register. */
  #compare(left: Expression, right: Expression | undefined): void {
    const isDirect = !right || right.kind === "number";
    const hasRegister = [left, right].some(
      (each) => each?.kind === "variable" && this.#frame.registers.has(each.entity),
    );
    if (left.kind === "variable" && (isDirect || hasRegister)) return;
    if (left.kind === "deref" && isDirect) {
      const element = multipliedIndex(left);
      if (element) this.#load(`${this.#early(element.index)} * ${element.scale}`);
    } else if (left.kind === "binary" && left.operator === "%") {
      // A division leaves its remainder in DX, and its quotient in AX.
      this.#load(`${this.#early(left.left)} / ${this.#early(left.right)} | 0`);
    } else this.#load(this.#early(left));
  }

  #test(test: Expression): void {
    if (test.kind === "logical") this.#test(test.left);
    else if (test.kind === "unary" && test.operator === "!") this.#test(test.operand);
    else {
      const [left, right] = (isComparison(test) ? childrenOf(test) : [test]).map(uncast);
      const canGoFirst = (left.kind === "call" || onlyReads(left)) && (!right || onlyReads(right));
      if (canGoFirst && fitsWord(left.type)) this.#compare(left, right);
    }
  }

  condition(test: Expression): string {
    this.#test(test);
    return condition(this.#frame, test);
  }

  /** A constant is stored, and a variable is counted up or down, without AX. */
  effect(whole: Expression): void {
    const frame = this.#frame;
    if (whole.kind === "call" && fitsWord(whole.type)) {
      this.#load(value(frame, whole));
      return;
    }
    statementEffect(frame, whole);
    if (whole.kind === "assign" && whole.target.kind === "variable") this.#stored(whole.target, whole.value);
    if (whole.kind === "update" && whole.target.kind === "variable") {
      const isAddedInPlace = ["+=", "-=", "++", "--"].includes(whole.token.text);
      if (!isAddedInPlace) this.#stored(whole.target, whole);
      else if (whole.operand.kind === "variable") this.#stored(whole.operand, whole.operand);
    }
  }

  /** `source` has gone through AX, and `variable` holds it. */
  #stored(variable: Expression, source: Expression): void {
    if (fitsWord(variable.type) && source.kind !== "number") this.#load(value(this.#frame, variable));
  }
}
