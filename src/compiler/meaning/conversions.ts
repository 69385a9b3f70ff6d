/** Values, addresses, and the conversions that C has between types. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { Context } from "../symbols/context.ts";
import { type Entity, type Expression, node } from "../tree/ast.ts";
import { isZero, number, retyped } from "../tree/build.ts";
import { type Extended, toDouble, wholePart } from "../tree/extended.ts";
import {
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  type IntegerType,
  isReference,
  isScalar,
  LONG,
  LONG_DOUBLE,
  pointerTo,
  promoted,
  type RealType,
  type ScalarType,
  sameType,
  type Type,
  typeName,
  UCHAR,
  UINT,
  ULONG,
  UNROUNDED_FLOAT,
} from "../types.ts";
import { isFunctionName, onlyFunction } from "./function-names.ts";
import { isBoundMember } from "./member-pointers.ts";

type Arithmetic = IntegerType | RealType;

/** A real constant as the type takes it: an integer cuts it, a `float` rounds it, and any other keeps all its digits. */
export function extendedNumber(extended: Extended, type: ScalarType, token: Token): Expression {
  if (type.kind !== "real") return number(wholePart(extended), type, token);
  if (type.size === FLOAT.size) return number(toDouble(extended), type, token);
  return node({ kind: "number", value: toDouble(extended), extended }, type, token);
}

/** The object that a variable or a data member stands for: itself, or what it refers to. */
export function throughReference(object: Expression): Expression {
  const { type, token } = object;
  if (!isReference(type)) return object;
  return node({ kind: "deref", pointer: retyped(object, pointerTo(type.to, type.distance)) }, type.to, token);
}

export function variable(entity: Entity, token: Token, type: Type = entity.type): Expression {
  return throughReference(node({ kind: "variable", entity }, type, token));
}

/** A pointer of the type `to` to the place where an lvalue, or any struct, lies. */
export function locate(c: Context, object: Expression, to: Type = object.type): Expression {
  const { token } = object;
  if (isFunctionName(object)) return locate(c, onlyFunction(c, object), to);
  if (isBoundMember(object)) fail(token, "uncalledMember", typeName(object.member.type));
  if (object.kind === "variable") {
    const { entity } = object;
    entity.addressTaken = true;
    return node({ kind: "address", entity }, entity.distance ? pointerTo(to, entity.distance) : c.pointerTo(to), token);
  }
  if (object.kind === "deref" && object.pointer.type.kind === "pointer") {
    return retyped(object.pointer, pointerTo(to, object.pointer.type.distance));
  }
  return node({ kind: "cast", operand: object }, pointerTo(to, "far"), token);
}

/**
 * The value of an operand. An array stands for a pointer to its first element, a function for a pointer to itself,
 * and a constant of C++ for its number.
 */
export function decay(c: Context, operand: Expression): Expression {
  const { type } = operand;
  if (type.kind === "array") return locate(c, operand, type.of);
  if (type.kind === "function") return locate(c, operand);
  const known = operand.kind === "variable" ? operand.entity.constant : undefined;
  return known !== undefined && type.kind === "integer" ? number(known, type, operand.token) : operand;
}

export function canConvert(from: Type, to: Type): boolean {
  if (to.kind === "void") return true;
  if (from.kind === "struct") return sameType(from, to) && from.size > 0;
  const kinds = [from.kind, to.kind];
  return isScalar(from) && isScalar(to) && !(kinds.includes("pointer") && kinds.includes("real"));
}

function toBool(value: Expression, bool: IntegerType): Expression {
  const { token } = value;
  if (value.kind === "number") return number(Number(value.value !== 0), bool, token);
  const negated = node({ kind: "unary", operator: "!", operand: value }, INT, token);
  return node({ kind: "unary", operator: "!", operand: negated }, bool, token);
}

export function convert(c: Context, operand: Expression, to: Type, token: Token = operand.token): Expression {
  const value = decay(c, operand);
  const from = value.type;
  if (!canConvert(from, to)) fail(token, "badConversion", typeName(from), typeName(to));
  if (sameType(from, to)) return value;
  if (to.kind === "integer" && to.variety === "bool") return toBool(value, to);
  if (value.kind === "number" && isScalar(to)) {
    if (value.extended) return extendedNumber(value.extended, to, value.token);
    const gainsSegment = from.kind === "pointer" && to.kind === "pointer" && from.size < to.size && value.value !== 0;
    if (!gainsSegment) return number(value.value, to, value.token);
  }
  return node({ kind: "cast", operand: value }, to, value.token);
}

/** The type of arithmetic on `float`s. It is done in the coprocessor, where nothing is rounded until it is stored. */
export function floatResult(c: Context): RealType {
  return c.rules.floatResult === "float" ? UNROUNDED_FLOAT : DOUBLE;
}

/** The type as `sizeof` and overloading see it. */
export function nominal(type: Type): Type {
  return type.kind === "real" && type.countsAsFloat ? FLOAT : type;
}

function isFloat(type: Type): boolean {
  return sameType(nominal(type), FLOAT);
}

export function cast(c: Context, operand: Expression, to: Type, token: Token): Expression {
  const staysInCoprocessor = isFloat(to) && operand.kind !== "number";
  return convert(c, operand, staysInCoprocessor ? floatResult(c) : to, token);
}

/** As assignment converts in C, which lets pointers and integers mix, with a warning. */
export function assignableInC(c: Context, operand: Expression, to: Type): Expression {
  const value = decay(c, operand);
  const converted = convert(c, value, to);
  if ((value.type.kind === "pointer") !== (to.kind === "pointer") && !isZero(value)) {
    c.reporter.warn(value.token, "mixedPointer", typeName(value.type), typeName(to));
  }
  return converted;
}

/** The usual arithmetic conversions. */
export function commonType(c: Context, a: Arithmetic, b: Arithmetic): Arithmetic {
  if (a.kind === "real" || b.kind === "real") {
    if (Math.max(a.size, b.size) === LONG_DOUBLE.size) return LONG_DOUBLE;
    const hasDouble = [a, b].some((type) => type.kind === "real" && !isFloat(type));
    return hasDouble ? DOUBLE : floatResult(c);
  }
  const size = Math.max(a.size, b.size, INT.size);
  const unsigned = (a.size === size && a.unsigned) || (b.size === size && b.unsigned);
  if (size === LONG.size) return unsigned ? ULONG : LONG;
  return unsigned ? UINT : INT;
}

export function isCharacter(type: Type): type is IntegerType & { size: 1 } {
  return type.kind === "integer" && type.size === 1 && type.variety === undefined;
}

/** As `commonType`, but Turbo C compares, masks and chooses between two `char`s as bytes. */
export function commonByteType(c: Context, a: Arithmetic, b: Arithmetic): Arithmetic {
  if (isCharacter(a) && isCharacter(b)) return a.unsigned || b.unsigned ? UCHAR : CHAR;
  return commonType(c, a, b);
}

export function promote(c: Context, operand: Expression): Expression {
  const value = decay(c, operand);
  return convert(c, value, promoted(value.type));
}

export function constantOf(c: Context, expression: Expression): number {
  const value = decay(c, expression);
  return value.kind === "number" && value.type.kind !== "real" ? value.value : fail(value.token, "notConstant");
}

/** Whether the value is known once the program is linked. */
export function isLinkConstant(expression: Expression): boolean {
  if (expression.kind === "address") return !expression.entity.automatic;
  if (expression.kind === "cast") return isLinkConstant(expression.operand);
  if (expression.kind === "offset") return isLinkConstant(expression.pointer) && isLinkConstant(expression.index);
  if (expression.kind !== "binary") return expression.kind === "number";
  return isLinkConstant(expression.left) && isLinkConstant(expression.right);
}
