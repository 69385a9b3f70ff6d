/** Values, addresses, and the conversions between types. */
import { type Expression, node } from "../ast.ts";
import { fail, type Reporter } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import {
  DOUBLE,
  FLOAT,
  INT,
  type IntegerType,
  isScalar,
  LONG_DOUBLE,
  pointerTo,
  promoted,
  type RealType,
  type ScalarType,
  type Type,
  typeName,
} from "../types.ts";
import { wrap } from "./fold.ts";

export function number(value: number, type: ScalarType, token: Token): Expression {
  return node({ kind: "number", value: wrap(value, type) }, type, token);
}

/** A pointer of the type `to` to the place where an lvalue, or any struct, lies. */
export function locate(object: Expression, to: Type): Expression {
  const { token } = object;
  if (object.kind === "variable") {
    object.entity.addressTaken = true;
    return node({ kind: "address", entity: object.entity }, pointerTo(to), token);
  }
  if (object.kind === "deref" && object.pointer.type.kind === "pointer") {
    return { ...object.pointer, type: pointerTo(to, object.pointer.type.distance) };
  }
  return node({ kind: "cast", operand: object }, pointerTo(to, "far"), token);
}

/** An array stands for a pointer to its first element, and a function for a pointer to itself. */
export function decay(operand: Expression): Expression {
  const { type } = operand;
  if (type.kind === "array") return locate(operand, type.of);
  return type.kind === "function" ? locate(operand, type) : operand;
}

export function scalar(operand: Expression): Expression {
  const value = decay(operand);
  return isScalar(value.type) ? value : fail(operand.token, "notScalar", typeName(value.type));
}

export function canConvert(from: Type, to: Type): boolean {
  if (to.kind === "void") return true;
  if (from.kind === "struct" && to.kind === "struct") return from === to && from.size > 0;
  const kinds = [from.kind, to.kind];
  return isScalar(from) && isScalar(to) && !(kinds.includes("pointer") && kinds.includes("real"));
}

export function convert(operand: Expression, to: Type, token: Token = operand.token): Expression {
  const value = decay(operand);
  const from = value.type;
  if (!canConvert(from, to)) fail(token, "badConversion", typeName(from), typeName(to));
  if (from === to) return value;
  if (value.kind === "number" && isScalar(to)) {
    const gainsSegment = from.kind === "pointer" && to.kind === "pointer" && from.size < to.size && value.value !== 0;
    if (!gainsSegment) return number(value.value, to, value.token);
  }
  return node({ kind: "cast", operand: value }, to, value.token);
}

/** A cast to `float` rounds nothing: the value stays in the coprocessor until it is stored. */
export function cast(operand: Expression, to: Type, token: Token): Expression {
  return convert(operand, to === FLOAT && operand.kind !== "number" ? DOUBLE : to, token);
}

/** As assignment converts. Turbo C lets pointers and integers mix, with a warning. */
export function assignable(operand: Expression, to: Type, reporter: Reporter): Expression {
  const value = decay(operand);
  const converted = convert(value, to);
  const isNull = value.kind === "number" && value.value === 0;
  if ((value.type.kind === "pointer") !== (to.kind === "pointer") && !isNull) {
    reporter.warn(value.token, "mixedPointer", typeName(value.type), typeName(to));
  }
  return converted;
}

/** The usual arithmetic conversions. Turbo C does no arithmetic in `float`. */
export function commonType(a: IntegerType | RealType, b: IntegerType | RealType): IntegerType | RealType {
  if (a.kind === "real" || b.kind === "real") return a === LONG_DOUBLE || b === LONG_DOUBLE ? LONG_DOUBLE : DOUBLE;
  if (Math.max(a.size, b.size) === 1) return INT;
  if (a.size !== b.size) return a.size > b.size ? a : b;
  return a.unsigned ? a : b;
}

/** As `commonType`, but Turbo C compares, masks and chooses between two `char`s as bytes. */
export function commonByteType(a: IntegerType | RealType, b: IntegerType | RealType): IntegerType | RealType {
  if (a.kind === "integer" && a.size === 1 && b.size === 1) return a.unsigned ? a : b;
  return commonType(a, b);
}

export function promote(operand: Expression): Expression {
  return convert(operand, promoted(decay(operand).type));
}

export function constantOf(expression: Expression): number {
  const isInteger = expression.kind === "number" && expression.type.kind !== "real";
  return isInteger ? expression.value : fail(expression.token, "notConstant");
}

/** Whether the value is known once the program is linked. */
export function isLinkConstant(expression: Expression): boolean {
  if (expression.kind === "address") return !expression.entity.automatic;
  if (expression.kind === "cast") return isLinkConstant(expression.operand);
  if (expression.kind === "offset") return isLinkConstant(expression.pointer) && isLinkConstant(expression.index);
  if (expression.kind !== "binary") return expression.kind === "number";
  return isLinkConstant(expression.left) && isLinkConstant(expression.right);
}
