/** The type rules of the operators that compute a value. Constants are folded as they meet. */
import { type Expression, node } from "../ast.ts";
import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import {
  bitsOf,
  INT,
  type IntegerType,
  isArithmetic,
  isScalar,
  LONG,
  type PointerType,
  promoted,
  type ScalarType,
  sizeOf,
  type Type,
  typeName,
  UINT,
  VOID,
} from "../types.ts";
import { commonByteType, commonType, convert, decay, number, promote, scalar } from "./conversions.ts";
import { fold, wrap } from "./fold.ts";

export const COMPARISONS: ReadonlySet<string> = new Set(["<", ">", "<=", ">=", "==", "!="]);
const BITWISE: ReadonlySet<string> = new Set(["&", "|", "^"]);

function combine(operator: string, left: Expression, right: Expression, type: ScalarType, token: Token): Expression {
  const value =
    left.kind === "number" && right.kind === "number" ? fold(operator, left.value, right.value, type) : undefined;
  return value === undefined
    ? node({ kind: "binary", operator, left, right }, type, token)
    : number(value, type, token);
}

function strideOf({ to }: PointerType, token: Token): number {
  return to.kind === "void" ? 1 : sizeOf(to) || fail(token, "unknownSize", typeName(to));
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

/** pointer + index or index + pointer; undefined for other operands. */
export function advance(
  a: Expression,
  b: Expression,
  sign: 1 | -1,
  token: Token,
  bound?: number,
): Expression | undefined {
  const [pointer, index] = a.type.kind === "pointer" || sign < 0 ? [a, b] : [b, a];
  if (pointer.type.kind !== "pointer" || index.type.kind !== "integer") return undefined;
  return offset(pointer, index, sign * strideOf(pointer.type, token), token, bound);
}

function widerPointer(a: Type, b: Type): PointerType | undefined {
  if (a.kind !== "pointer") return b.kind === "pointer" && a.kind === "integer" ? b : undefined;
  if (b.kind !== "pointer") return b.kind === "integer" ? a : undefined;
  return b.size > a.size || b.distance === "huge" ? b : a;
}

/** Far pointers are ordered and subtracted by their offsets alone; only huge ones by where they point. */
function position(operand: Expression, type: PointerType): Expression {
  const pointer = convert(operand, type);
  if (type.distance !== "huge") return convert(pointer, UINT);
  return node({ kind: "unary", operator: "linear", operand: pointer }, LONG, operand.token);
}

function pointerBinary(operator: string, left: Expression, right: Expression, token: Token): Expression | undefined {
  const type = widerPointer(left.type, right.type);
  if (!type) return undefined;
  if (COMPARISONS.has(operator)) {
    const byBits = (operator === "==" || operator === "!=") && type.distance !== "huge";
    const [a, b] = [left, right].map((side) =>
      byBits ? convert(convert(side, type), bitsOf(type)) : position(side, type),
    );
    return combine(operator, a, b, INT, token);
  }
  if (operator === "-" && left.type.kind === "pointer" && right.type.kind === "pointer") {
    const [a, b] = [left, right].map((side) => convert(position(side, type), LONG));
    const count = combine(
      "/",
      combine("-", a, b, LONG, token),
      number(strideOf(left.type, token), LONG, token),
      LONG,
      token,
    );
    return convert(count, type.distance === "near" ? INT : LONG);
  }
  return operator === "+" || operator === "-" ? advance(left, right, operator === "+" ? 1 : -1, token) : undefined;
}

/** Turbo C compares a `char` or an `int` with a constant in its own type, if that holds it: `i < 2U` is signed. */
function typeHolding({ kind, type }: Expression, constant: Expression): IntegerType | undefined {
  if (kind === "number" || type.kind !== "integer" || type.size > 2 || constant.type.kind !== "integer")
    return undefined;
  return constant.kind === "number" && wrap(constant.value, type) === constant.value ? type : undefined;
}

function arithmeticBinary(operator: string, left: Expression, right: Expression, token: Token): Expression | undefined {
  const [a, b] = [left.type, right.type];
  if (!isArithmetic(a) || !isArithmetic(b)) return undefined;
  const isComparison = COMPARISONS.has(operator);
  if (!isComparison && !"+-*/".includes(operator) && (a.kind === "real" || b.kind === "real")) return undefined;
  if (operator === "<<" || operator === ">>") return combine(operator, promote(left), right, commonType(a, a), token);
  const narrow = isComparison ? (typeHolding(left, right) ?? typeHolding(right, left)) : undefined;
  const type = narrow ?? (isComparison || BITWISE.has(operator) ? commonByteType(a, b) : commonType(a, b));
  return combine(operator, convert(left, type), convert(right, type), isComparison ? INT : type, token);
}

function logical(operator: string, left: Expression, right: Expression, token: Token): Expression {
  if (left.kind === "number") {
    const decides = (left.value !== 0) === (operator === "||");
    if (decides) return number(Number(left.value !== 0), INT, token);
    if (right.kind === "number") return number(Number(right.value !== 0), INT, token);
  }
  return node({ kind: "logical", operator, left, right }, INT, token);
}

export function binary(operator: string, a: Expression, b: Expression, token: Token): Expression {
  if (operator === "&&" || operator === "||") return logical(operator, scalar(a), scalar(b), token);
  const [left, right] = [decay(a), decay(b)];
  return (
    arithmeticBinary(operator, left, right, token) ??
    pointerBinary(operator, left, right, token) ??
    fail(token, "badOperands", token.text, typeName(left.type), typeName(right.type))
  );
}

/** Turbo C complements a `char` as a byte. */
export function unary(operator: "+" | "-" | "~" | "!", given: Expression, token: Token): Expression {
  const value = scalar(given);
  const fits = operator === "!" || (operator === "~" ? value.type.kind === "integer" : isArithmetic(value.type));
  if (!fits) fail(token, "badOperand", operator, typeName(value.type));
  const operand = operator === "+" || operator === "-" ? convert(value, promoted(value.type)) : value;
  if (operator === "+") return operand;
  const type = operator === "!" ? INT : operand.type;
  if (operand.kind !== "number" || !isScalar(type)) return node({ kind: "unary", operator, operand }, type, token);
  return number({ "-": -operand.value, "~": ~operand.value, "!": Number(!operand.value) }[operator], type, token);
}

function branchType(a: Type, b: Type): Type | undefined {
  if (isArithmetic(a) && isArithmetic(b)) return commonByteType(a, b);
  if (a.kind === "void" || b.kind === "void") return VOID;
  return a === b ? a : widerPointer(a, b);
}

export function conditional(condition: Expression, first: Expression, second: Expression, token: Token): Expression {
  const [test, a, b] = [scalar(condition), decay(first), decay(second)];
  const type = branchType(a.type, b.type) ?? fail(token, "badOperands", "?:", typeName(a.type), typeName(b.type));
  const [yes, no] = [convert(a, type), convert(b, type)];
  if (test.kind === "number") return test.value ? yes : no;
  return node({ kind: "conditional", test, yes, no }, type, token);
}

export function comma(left: Expression, last: Expression, token: Token): Expression {
  const right = decay(last);
  return node({ kind: "comma", left: decay(left), right }, right.type, token);
}
