/** The rules for values: pointers that are mixed up, constants that do not fit, and work that has no effect. */
import type { Token } from "../lexer.ts";
import { isCharacter } from "../meaning/conversions.ts";
import { COMPARISONS } from "../meaning/operators.ts";
import { classOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import { childrenOf, type Expression } from "../tree/ast.ts";
import { isZero } from "../tree/build.ts";
import { wrap } from "../tree/fold.ts";
import {
  compatible,
  INT,
  type IntegerType,
  isReadOnly,
  type PointerType,
  pointerTo,
  sameType,
  type Type,
  typeName,
  UINT,
} from "../types.ts";
import type { Subject } from "./subject.ts";

/** The type of an operand's value, in which an array or a function is a pointer. */
export function valueTypeOf(c: Context, value: Expression): Type {
  const { type } = value;
  if (type.kind === "function") return c.pointerTo(type);
  if (type.kind !== "array") return type;
  const pointer = value.kind === "deref" ? value.pointer.type : undefined;
  const distance = value.kind === "variable" ? value.entity.distance : pointer?.kind === "pointer" && pointer.distance;
  return distance ? pointerTo(type.of, distance) : c.pointerTo(type.of);
}

function pointToSame({ to: a }: PointerType, { to: b }: PointerType): boolean {
  if (a.kind === "void" || b.kind === "void") return a.kind !== "function" && b.kind !== "function";
  if (isCharacter(a) && isCharacter(b)) return true;
  return a.kind === "integer" ? sameType(a, b) : compatible(a, b);
}

function isSuspicious(from: PointerType, to: PointerType): boolean {
  const losesSegment = from.size > to.size && from.to.kind !== "function";
  return losesSegment || (isReadOnly(from.to) && !isReadOnly(to.to)) || !pointToSame(from, to);
}

/** Whether the real compiler refuses to turn a pointer into a number, or a number into a pointer. */
function isRefusedMix({ strictness }: Subject, from: Type, to: Type, isArgument: boolean): boolean {
  if (from.kind === "integer" && to.kind === "pointer") {
    return from.size > to.size || (isArgument && !strictness.mixesPointersFreely);
  }
  if (from.kind !== "pointer" || to.kind !== "integer") return false;
  const size = strictness.mixesPointersFreely ? Math.max(to.size, INT.size) : to.size;
  return isArgument || size !== from.size;
}

function checkPointers(subject: Subject, c: Context, value: Expression, to: Type, isArgument: boolean): void {
  const { findings } = subject;
  const from = valueTypeOf(c, value);
  const names = (): string[] => [typeName(from), typeName(to)];
  const kinds = [from.kind, to.kind];
  if (isZero(value)) return;
  if (from.kind === "pointer" && to.kind === "pointer") {
    if (isSuspicious(from, to)) findings.warn(value.token, "sus", ...names());
  } else if (isRefusedMix(subject, from, to, isArgument)) findings.refuse(value.token, "needsCast", names());
  else if (kinds.includes("pointer") && kinds.includes("integer")) findings.warn(value.token, "rpt", ...names());
}

/** Programs pass colours and masks up to 65,535 for an `int` on purpose, so only an assignment is held to its sign. */
function checkFits({ findings, tokens }: Subject, value: Expression, to: Type): void {
  if (value.kind !== "number" || value.type.kind !== "integer" || value.type.size <= INT.size) return;
  if (to.kind !== "integer" || to.size !== INT.size || wrap(value.value, to) === value.value) return;
  const fitsOtherSign = [INT, UINT].some((type) => wrap(value.value, type) === value.value);
  if (fitsOtherSign && (to.unsigned || tokens.beside(value.token, -1).text !== "=")) return;
  findings.warn(value.token, "overflow", value.value, typeName(to), wrap(value.value, to));
}

/** C++ has stricter rules for pointers, which the compiler itself keeps. */
export function checkConversion(subject: Subject, c: Context, value: Expression, to: Type, isArgument: boolean): void {
  checkFits(subject, value, to);
  if (!c.isCpp) checkPointers(subject, c, value, to, isArgument);
}

function isStringLiteral(value: Expression): boolean {
  return value.kind === "address" && value.entity.bytes !== undefined;
}

function isTextArray({ kind, type }: Expression): boolean {
  return kind === "address" && type.kind === "pointer" && isCharacter(type.to);
}

function checkComparedPointers(subject: Subject, left: Expression, right: Expression, token: Token): void {
  const { findings, strictness, isCpp } = subject;
  const [a, b] = [left.type, right.type];
  const names = [typeName(a), typeName(b)];
  if (a.kind === "pointer" && b.kind === "pointer") {
    const areClasses = isCpp && classOf(a.to) && classOf(b.to);
    if (!pointToSame(a, b) && !areClasses) findings.warn(token, strictness.comparedWithOtherPointer, ...names);
    else if ([left, right].some(isStringLiteral) || [left, right].every(isTextArray)) {
      findings.warn(token, "string-compare", token.text);
    }
    return;
  }
  const [pointer, number] = a.kind === "pointer" ? [left, right] : [right, left];
  if (isCpp || isZero(number) || pointer.type.kind !== "pointer" || number.type.kind !== "integer") return;
  if (number.type.size > pointer.type.size)
    findings.refuse(token, "needsCast", [typeName(number.type), typeName(pointer.type)]);
  else findings.warn(token, strictness.comparedWithNumber, ...names);
}

const MIRRORED: Readonly<Record<string, string | undefined>> = { "<": ">", ">": "<", "<=": ">=", ">=": "<=" };

/** For `variable operator constant`. */
function checkRange(subject: Subject, type: IntegerType, operator: string, constant: number, token: Token): void {
  const { findings, strictness } = subject;
  const count = 2 ** (8 * type.size);
  const least = type.unsigned ? 0 : -count / 2;
  const isAtLeast = constant === least && (operator === "<" || operator === ">=");
  const isAtMost = constant === least + count - 1 && (operator === ">" || operator === "<=");
  const isFixed = (isAtLeast || isAtMost) && strictness.warnsOfFixedConditions;
  const isOutside = type.size <= INT.size && wrap(constant, type) !== constant;
  if (isOutside || (isFixed && !type.unsigned)) findings.warn(token, "rng", constant, typeName(type));
  else if (isFixed) findings.warn(token, "ccc");
}

function checkComparison(subject: Subject, operator: string, left: Expression, right: Expression, token: Token): void {
  const [a, b] = [left.type, right.type];
  if (a.kind === "pointer" || b.kind === "pointer") checkComparedPointers(subject, left, right, token);
  if (a.kind !== "integer" || b.kind !== "integer") return;
  if (right.kind === "number" && left.kind !== "number") checkRange(subject, a, operator, right.value, token);
  if (left.kind === "number" && right.kind !== "number") {
    checkRange(subject, b, MIRRORED[operator] ?? operator, left.value, token);
  }
}

/** As in `640 * 480`, which is worked out in 16 bits even where a `long` is wanted. */
function checkOverflow(
  { findings }: Subject,
  operator: string,
  left: Expression,
  right: Expression,
  token: Token,
): void {
  if (left.kind !== "number" || right.kind !== "number" || (operator !== "*" && operator !== "+")) return;
  const types = [left.type, right.type];
  if (!types.every((type) => type.kind === "integer" && type.size <= INT.size)) return;
  const type = types.some((each) => sameType(each, UINT)) ? UINT : INT;
  const exact = operator === "*" ? left.value * right.value : left.value + right.value;
  // Programs put a colour into the high byte of a word so.
  const isHighByte = [left.value, right.value].includes(256) && wrap(exact, UINT) === exact;
  if (wrap(exact, type) !== exact && !isHighByte)
    findings.warn(token, "overflow", exact, typeName(type), wrap(exact, type));
}

function checkBranches({ findings, strictness, isCpp }: Subject, yes: Expression, no: Expression, token: Token): void {
  const [a, b] = [yes.type, no.type];
  const kinds = [a.kind, b.kind];
  if (isCpp || isZero(yes) || isZero(no)) return;
  if (a.kind === "pointer" && b.kind === "pointer" && !pointToSame(a, b)) {
    if (strictness.mixesPointersFreely) findings.warn(token, "sus", typeName(b), typeName(a));
    else findings.refuse(token, "needsCast", [typeName(b), typeName(a)]);
  } else if (kinds.includes("pointer") && kinds.includes("integer"))
    findings.warn(token, "rpt", typeName(b), typeName(a));
}

export function checkOperation(
  subject: Subject,
  operator: string,
  left: Expression,
  right: Expression,
  token: Token,
): void {
  const { findings, strictness } = subject;
  if (token.source.system) return;
  if (operator === "?:") {
    checkBranches(subject, left, right, token);
    return;
  }
  if (operator === "-" && left.type.kind === "pointer" && right.type.kind === "pointer") {
    if (!pointToSame(left.type, right.type)) findings.warn(token, "sus", typeName(right.type), typeName(left.type));
  }
  if (COMPARISONS.has(operator)) {
    checkComparison(subject, operator, left, right, token);
    return;
  }
  checkOverflow(subject, operator, left, right, token);
  if ([left, right].some(({ type }) => type.kind === "pointer" && type.to.kind === "void")) {
    findings.refuse(token, "voidArithmetic");
  }
  if ((operator === "/" || operator === "%") && isZero(right) && left.kind === "number") {
    if (strictness.refusesConstantOverZero) findings.refuse(token, "constantOverZero");
    else findings.warn(token, "zdi");
  }
}

function doesSomething(value: Expression): boolean {
  return ["call", "assign", "update"].includes(value.kind) || childrenOf(value).some(doesSomething);
}

/** Whether its last operation gives nothing but a value. What C++ has been turned into is judged as a whole. */
function hasNoEffect(value: Expression, isCpp: boolean): boolean {
  if (value.type.kind === "void") return false;
  switch (value.kind) {
    case "call":
    case "assign":
    case "update":
    case "logical":
      return false;
    case "binary":
    case "unary":
      return true;
    case "conditional":
      return [value.yes, value.no].some((branch) => branch.kind !== "number" && hasNoEffect(branch, isCpp));
    case "comma":
      return value.token.text === "," && (hasNoEffect(value.left, isCpp) || hasNoEffect(value.right, isCpp));
    default:
      return !isCpp || !doesSomething(value) || (value.kind === "deref" && value.pointer.kind === "update");
  }
}

/** Our functions that the real library has as macros which end in a value, in C. */
const VALUE_MACROS = /^(is[a-z]+|random|atoi|feof|ferror|peekb?)$/;

/** For an expression whose value is not wanted. */
export function checkEffect(subject: Subject, value: Expression, first: Token): void {
  const { findings, library, strictness, isCpp } = subject;
  if (hasNoEffect(value, isCpp)) findings.warn(first, "eff");
  const name = value.kind === "call" && value.callee.kind === "variable" ? value.callee.entity.name : "";
  if (isCpp || !subject.includesOneOf(library.macros.get(name))) return;
  const isIgnoredCharacter = strictness.warnsOfIgnoredCharacter && (name === "getchar" || name === "getc");
  if (isIgnoredCharacter || VALUE_MACROS.test(name)) findings.warn(first, "eff/macro", name);
}
