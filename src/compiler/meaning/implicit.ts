/** The conversions that C++ makes without a cast, each with a cost by which overloads are ranked. */

import { fail } from "../diagnostics.ts";
import { classOf, pointedClassOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import type { Expression } from "../tree/ast.ts";
import { isZero } from "../tree/build.ts";
import {
  DOUBLE,
  type IntegerType,
  isArithmetic,
  isReadOnly,
  isReference,
  type PointerType,
  pointerTo,
  promoted,
  type RealType,
  sameType,
  type Type,
  typeName,
  withoutConst,
} from "../types.ts";
import { checkBaseAccess } from "./access.ts";
import { baseObject, basePointer, stepsToBase } from "./bases.ts";
import { assignableInC, convert, decay, isCharacter, locate, nominal } from "./conversions.ts";
import { chosenFunction, type FunctionName, functionOfType, isFunctionName } from "./function-names.ts";
import { isMemberPointer, memberPointerMatch } from "./member-pointers.ts";
import { isAddressable } from "./objects.ts";
import { addressOfObject, temporaryCopy } from "./temporaries.ts";
import { userMatch } from "./user-conversions.ts";

/** A way to convert. Nothing is built, used or reported until it is applied. */
export interface Match {
  readonly cost: number;
  /** Gives the value; for a reference, the address; and for a class, an object that has not yet been copied. */
  apply(): Expression;
}

/** The small costs are added to the large ones, to break ties. A base class costs one more for each step up. */
export const COST = {
  exact: 0,
  addsConst: 1,
  widensPointer: 2,
  needsTemporary: 4,
  promotion: 10,
  standard: 100,
  otherCharacter: 400,
  toVoidPointer: 410,
  pointerToBool: 420,
  /** What Turbo C++ takes with a warning. */
  withWarning: 500,
  user: 10_000,
  ellipsis: 100_000,
} as const;

function isBool(type: Type): boolean {
  return type.kind === "integer" && type.variety === "bool";
}

function isEnum(type: Type): boolean {
  return type.kind === "integer" && typeof type.variety === "object";
}

function arithmeticCost(from: Type, to: IntegerType | RealType): number {
  if (sameType(from, to)) return COST.exact;
  if (isEnum(to)) return COST.withWarning;
  const isPromotion = sameType(promoted(from), to) && to.size <= DOUBLE.size;
  return isPromotion ? COST.promotion : COST.standard;
}

/** Turbo C++ minds `const` only on what a pointer points to directly: `char **` becomes `const char **`. */
function similar(a: Type, b: Type): boolean {
  if (a.kind === "pointer" && b.kind === "pointer") return a.size === b.size && similar(a.to, b.to);
  if (a.kind === "array" && b.kind === "array")
    return (a.length ?? b.length) === (b.length ?? a.length) && similar(a.of, b.of);
  return sameType(a, b);
}

/** Of seeing an object as another type, without a copy. */
function viewCost(from: Type, to: Type): number | undefined {
  const added = isReadOnly(to) && !isReadOnly(from) ? COST.addsConst : 0;
  if (similar(from, to)) return added;
  const steps = stepsToBase(classOf(from), classOf(to));
  return steps === undefined ? undefined : COST.standard + 2 * steps + added;
}

function pointerCost(from: PointerType, to: PointerType): number | undefined {
  const losesSegment = from.size > to.size && to.to.kind !== "function";
  if (losesSegment || (isReadOnly(from.to) && !isReadOnly(to.to) && from.to.kind !== "function")) return undefined;
  const widening = from.distance === to.distance ? 0 : COST.widensPointer;
  const viewed = viewCost(from.to, to.to);
  if (viewed !== undefined) return viewed + widening;
  const added = isReadOnly(to.to) === isReadOnly(from.to) ? 0 : COST.addsConst;
  if (isCharacter(from.to) && isCharacter(to.to)) return COST.otherCharacter + widening + added;
  return to.to.kind === "void" ? COST.toVoidPointer + widening + added : undefined;
}

function scalarCost(value: Expression, to: Type): number | undefined {
  const from = nominal(value.type);
  if (isArithmetic(from) && isArithmetic(to)) return arithmeticCost(from, to);
  if (from.kind === "pointer" && isBool(to)) return COST.pointerToBool;
  if (to.kind !== "pointer") return undefined;
  if (from.kind === "pointer") return pointerCost(from, to);
  return from.kind === "integer" && isZero(value) ? COST.standard : undefined;
}

function convertScalar(c: Context, value: Expression, to: Type): Expression {
  if (isEnum(to) && !sameType(value.type, to))
    c.reporter.warn(value.token, "mixedPointer", typeName(value.type), typeName(to));
  const derived = pointedClassOf(value.type);
  const base = pointedClassOf(to);
  if (!derived || !base || derived === base) return convert(c, value, to);
  checkBaseAccess(c, derived, base, value.token);
  return convert(c, basePointer(value, base), to);
}

/** The object itself, or the base of that type within it. */
function viewed(c: Context, object: Expression, to: Type): Expression {
  const derived = classOf(object.type);
  const base = classOf(to);
  if (!derived || !base || derived === base) return object;
  checkBaseAccess(c, derived, base, object.token);
  return baseObject(c, object, base);
}

function functionMatch(c: Context, name: FunctionName, to: Type): Match | undefined {
  if (to.kind !== "pointer") return undefined;
  const { routines } = name.functions;
  const isAnyPointer = to.to.kind === "void" && routines.length === 1;
  const routine = to.to.kind === "function" ? functionOfType(c, name, to.to) : undefined;
  if (!routine && !isAnyPointer) return undefined;
  const apply = (): Expression => {
    const address = locate(c, chosenFunction(c, name, routine ?? routines[0]));
    return convert(c, address, pointerTo(to.to, to.distance));
  };
  return { cost: routine ? COST.exact : COST.toVoidPointer, apply };
}

/** Where a reference cannot be to the thing itself, Turbo C++ makes it one to a copy, and warns unless it is `const`. */
function referenceMatch(c: Context, value: Expression, to: PointerType, allowsUser: boolean): Match | undefined {
  const target = to.to;
  const wanted = classOf(target);
  if (wanted && !allowsUser && !classOf(value.type)?.derivesFrom(wanted)) return undefined;
  const pointer = pointerTo(target, to.distance);
  const isObject = isAddressable(c, value) || value.type.kind === "struct";
  const direct = isObject ? viewCost(value.type, target) : undefined;
  const losesConst = isReadOnly(value.type) && !isReadOnly(target);
  if (direct !== undefined && (!losesConst || target.kind === "struct" || target.kind === "array")) {
    const apply = (): Expression => {
      if (losesConst) c.reporter.warn(value.token, "mixedPointer", typeName(value.type), typeName(to));
      return convert(c, addressOfObject(c, viewed(c, value, target)), pointer);
    };
    return { cost: direct + (losesConst ? COST.withWarning : 0), apply };
  }
  const copied = match(c, value, withoutConst(target), allowsUser);
  if (!copied) return undefined;
  const apply = (): Expression => {
    const copy = copied.apply();
    if (!isReadOnly(target)) c.reporter.warn(value.token, "temporaryBound", typeName(to));
    return convert(c, addressOfObject(c, target.kind === "struct" ? copy : temporaryCopy(c, copy, target)), pointer);
  };
  return { cost: copied.cost + (isReadOnly(target) ? 0 : COST.needsTemporary), apply };
}

/** A conversion may use one constructor or conversion function of the program's, and no more. */
export function match(c: Context, operand: Expression, to: Type, allowsUser = true): Match | undefined {
  if (isFunctionName(operand) && to.kind === "pointer") return functionMatch(c, operand, to);
  if (isReference(to)) return referenceMatch(c, operand, to, allowsUser);
  if (isMemberPointer(to)) return memberPointerMatch(c, operand, to);
  const steps = stepsToBase(classOf(operand.type), classOf(to));
  if (steps !== undefined) {
    return { cost: steps === 0 ? COST.exact : COST.standard + 2 * steps, apply: () => viewed(c, operand, to) };
  }
  if (classOf(operand.type) || classOf(to)) return allowsUser ? userMatch(c, operand, to) : undefined;
  if (isFunctionName(operand)) return undefined;
  const value = decay(c, operand);
  const cost = scalarCost(value, to);
  return cost === undefined ? undefined : { cost, apply: () => convertScalar(c, value, to) };
}

/** As assignment, initialisation and `return` convert, in either language. */
export function assignable(c: Context, operand: Expression, to: Type): Expression {
  c.review?.assigns(c, operand, to);
  if (!c.isCpp) return assignableInC(c, operand, to);
  const found = match(c, operand, to);
  return found ? found.apply() : fail(operand.token, "badConversion", typeName(decay(c, operand).type), typeName(to));
}
