/** The type rules of calls, and the conversion of their arguments. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_ARGUMENTS } from "../limits.ts";
import { refuseEasyXCall } from "../newer-compilers.ts";
import { withParameters } from "../prototype-texts.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import { canTake, fullName, type Routine } from "../symbols/routines.ts";
import { type Expression, node } from "../tree/ast.ts";
import { objectAt, store } from "../tree/build.ts";
import { type FunctionType, isArithmetic, isReference, isScalar, sizeOf, type Type, typeName } from "../types.ts";
import { baseObject } from "./bases.ts";
import { copyFrom } from "./construction.ts";
import { assignableInC, convert, decay } from "./conversions.ts";
import { checkFunctionAccess, type Functions, isFunctionName } from "./function-names.ts";
import { assignable, COST, match } from "./implicit.ts";
import { invoke, invokePointer, isPassedByAddress, isWrittenInC } from "./lowered-calls.ts";
import { callBoundMember, isBoundMember } from "./member-pointers.ts";
import {
  best,
  type Candidate,
  candidatesAmong,
  cheapestFirst,
  freeCandidates,
  refuseCall,
  type Trial,
} from "./overloads.ts";
import { addressOfObject, argumentObject } from "./temporaries.ts";
import { builtInValue } from "./user-conversions.ts";

/** Of the object of a member function. Turbo C++ lets any member function have a `const` one, with a warning. */
export function objectCost(object: Expression | undefined, routine: Routine): number {
  if (!object || !routine.hasThis || Boolean(object.type.isConst) === Boolean(routine.type.isConst)) return COST.exact;
  return routine.type.isConst ? COST.addsConst : COST.withWarning;
}

function furtherArgument(c: Context, argument: Expression): Expression {
  const value = decay(c, argument);
  return sizeOf(value.type) > 0 ? value : fail(value.token, "notScalar", typeName(value.type));
}

/** What C passes for an argument of C++: a value, or the address of what is referred to, or of a copy. */
function passed(c: Context, argument: Expression, parameter: Type): Expression {
  const type = classOf(parameter);
  if (type && !type.members) fail(argument.token, "unknownSize", type.tag);
  if (!type || !isPassedByAddress(type)) return assignable(c, argument, parameter);
  return argumentObject(c, type, argument.token, copyFrom(c, type, argument));
}

export function passedAll(c: Context, { parameters = [] }: FunctionType, args: readonly Expression[]): Expression[] {
  return args.map((argument, at) =>
    at < parameters.length ? passed(c, argument, parameters[at]) : furtherArgument(c, argument),
  );
}

/** A real constant has more digits here than it will have when the program runs, so it is cut to an integer at once. */
function withConstantCut(c: Context, value: Expression, parameter: Type | undefined): Expression {
  const isRealConstant = value.kind === "number" && value.type.kind === "real";
  return isRealConstant && parameter?.kind === "integer" ? convert(c, value, parameter) : value;
}

/** Our library takes far pointers whole, so pointers are checked but left as they are. */
function passedToLibrary(c: Context, routine: Routine, argument: Expression, parameter: Type | undefined): Expression {
  if (!parameter) return furtherArgument(c, argument);
  const fits = match(c, argument, parameter);
  if (fits && (classOf(argument.type) || isFunctionName(argument) || isReference(parameter))) return fits.apply();
  const value = decay(c, argument);
  if (fits) return isArithmetic(value.type) && isArithmetic(parameter) ? convert(c, value, parameter) : value;
  if (value.type.kind !== "pointer" || parameter.kind !== "pointer") return assignable(c, value, parameter);
  c.reporter.warn(value.token, "libraryPointer", fullName(routine), typeName(parameter), typeName(value.type));
  return value;
}

/** The arguments as C passes them, with the default ones. */
export function argumentsFor(c: Context, routine: Routine, given: readonly Expression[]): Expression[] {
  const omitted = routine.defaults.slice(given.length).flatMap((read) => read?.(c) ?? []);
  const args = [...given, ...omitted];
  if (!isWrittenInC(routine)) return passedAll(c, routine.type, args);
  return args.map((argument, at) => passedToLibrary(c, routine, argument, routine.type.parameters?.[at]));
}

/** The part of the object that the member function belongs to. */
function receiver(c: Context, { found, object }: Functions, routine: Routine, owner: Class, token: Token): Expression {
  const type = object && classOf(object.type);
  if (!object || !type?.derivesFrom(found.namedIn ?? owner)) fail(token, "needsObject", fullName(routine));
  if (objectCost(object, routine) === COST.withWarning && routine.role !== "destructor") {
    if (routine.isImplicit) fail(token, "changesConst", "=", typeName(object.type));
    c.reporter.warn(token, "constObject", fullName(routine));
  }
  return baseObject(c, baseObject(c, object, found.namedIn ?? owner), owner);
}

/** Calls the function that has been picked. */
export function callChosen(
  c: Context,
  functions: Functions,
  routine: Routine,
  given: readonly Expression[],
  token: Token,
): Expression {
  const { owner } = routine;
  checkFunctionAccess(c, functions, routine, token, functions.object);
  if (!owner || !routine.hasThis) return invoke(c, routine, { args: argumentsFor(c, routine, given), token });
  const object = receiver(c, functions, routine, owner, token);
  const self = convert(c, addressOfObject(c, object), c.pointerTo(owner));
  if (routine.isTrivial) return store(objectAt(self), assignable(c, given[0], owner));
  // A variable's class is known, so its virtual functions need no table.
  const isVirtual = routine.isVirtual && !functions.isQualified && object.kind !== "variable";
  return invoke(c, routine, { self, isVirtual, args: argumentsFor(c, routine, given), token });
}

export function memberCandidates(c: Context, { routines, object }: Functions, trial: Trial): Candidate[] {
  return candidatesAmong(c, routines, trial).map(({ routine, costs }) => ({
    routine,
    costs: [objectCost(object, routine), ...costs],
  }));
}

export function callRoutine(c: Context, functions: Functions, args: readonly Expression[], token: Token): Expression {
  const { routines, templates, found } = functions;
  const [first] = routines;
  // The library's C functions are more lenient with pointers than overloading is.
  if (routines.length === 1 && templates.length === 0 && isWrittenInC(first) && canTake(first, args.length)) {
    return callChosen(c, functions, first, args, token);
  }
  const candidates = cheapestFirst(args, (trial) =>
    found.namedIn ? memberCandidates(c, functions, trial) : freeCandidates(c, functions, trial, token),
  );
  const routine = best(candidates, token) ?? refuseCall(c, first ? fullName(first) : token.text, routines, args, token);
  return callChosen(c, functions, routine, args, token);
}

/** `declaredAt` is given for a function that is called by its name. */
export function checkCount(name: string, type: FunctionType, count: number, token: Token, declaredAt?: Token): void {
  const { parameters, variadic } = type;
  if (!parameters || count === parameters.length || (variadic && count > parameters.length)) return;
  refuseEasyXCall(token, count);
  fail(token, "argumentCount", declaredAt ? withParameters(name, declaredAt) : name, parameters.length, count);
}

/** In C the arguments are checked but not converted: how they are passed depends on what the linker finds. */
function callInC(
  c: Context,
  callee: Expression,
  signature: FunctionType,
  given: Expression[],
  token: Token,
): Expression {
  const args = given.map((argument, at) =>
    withConstantCut(c, furtherArgument(c, argument), signature.parameters?.[at]),
  );
  signature.parameters?.forEach((parameter, at) => {
    if (args[at].type !== parameter) assignableInC(c, args[at], parameter);
  });
  return node({ kind: "call", callee, signature, args }, signature.returns, token);
}

export function call(c: Context, target: Expression, given: Expression[]): Expression {
  const { token } = target;
  if (given.length > MAX_ARGUMENTS) fail(token, "tooManyParameters", MAX_ARGUMENTS);
  if (isFunctionName(target)) return callRoutine(c, target.functions, given, token);
  if (isBoundMember(target) && target.type.kind === "function") return callBoundMember(c, target, target.type, given);
  const isDirect = target.kind === "variable" && target.type.kind === "function";
  const callee = isDirect ? target : builtInValue(c, target);
  const signature = callee.type.kind === "pointer" ? callee.type.to : callee.type;
  const name = target.kind === "variable" ? target.entity.name : typeName(target.type);
  if (signature.kind !== "function") fail(token, "notFunction", name);
  checkCount(name, signature, given.length, token, isDirect ? target.entity.token : undefined);
  const { returns } = signature;
  if (!isScalar(returns) && returns.kind !== "void" && sizeOf(returns) === 0)
    fail(token, "unknownSize", typeName(returns));
  if (!c.isCpp) return callInC(c, callee, signature, given, token);
  return invokePointer(c, callee, signature, { args: passedAll(c, signature, given), token });
}
