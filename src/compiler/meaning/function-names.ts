/** A C++ function's name, which may stand for several functions until a call, or the type that is wanted, picks one. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { classOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import { fullName, type Routine, sameSignature } from "../symbols/routines.ts";
import type { Found, Overloads } from "../symbols/scope.ts";
import type { FunctionTemplate } from "../symbols/templates.ts";
import { type Expression, node } from "../tree/ast.ts";
import { type FunctionType, sameType } from "../types.ts";
import { checkAccess } from "./access.ts";
import { deduceFromType } from "./deduction.ts";
import { functionValue } from "./lowered-calls.ts";

export interface Functions {
  readonly routines: readonly Routine[];
  readonly templates: readonly FunctionTemplate[];
  readonly found: Found;
  /** The object of `a.f`, or `*this`. */
  readonly object?: Expression;
  /** `Shape::draw()` is that very function, even if it is virtual. */
  readonly isQualified?: boolean;
}

/** It never reaches the finished tree: every operator either calls it or asks for its address. */
export type FunctionName = Expression & { readonly functions: Functions };

export function isFunctionName(value: Expression): value is FunctionName {
  return "functions" in value;
}

export function functionName(functions: Functions, token: Token): FunctionName {
  const type = functions.routines[0]?.type ?? functions.templates[0].pattern;
  return Object.assign(node({ kind: "held" }, type, token), { functions });
}

/** The program's functions overload the library's of the same name, and replace those with the same parameters. */
export function functionsOf(
  c: Context,
  found: Found,
  overloads: Overloads,
  object?: Expression,
  isQualified = false,
): Functions {
  const { routines, templates, token } = overloads;
  const isFiles = c.unit.file.names.get(token.text) === overloads;
  const library = isFiles ? c.unit.library.names.get(token.text) : undefined;
  if (library?.kind !== "functions") return { routines, templates, found, object, isQualified };
  const kept = library.routines.filter((theirs) => !routines.some(({ type }) => sameSignature(type, theirs.type)));
  return { routines: [...routines, ...kept], templates, found, object, isQualified };
}

export function checkFunctionAccess(
  c: Context,
  { found }: Functions,
  routine: Routine,
  token: Token,
  object?: Expression,
): void {
  const { meaning, namedIn, holder } = found;
  c.listener?.choseRoutine(token, routine);
  if (!namedIn || !holder) return;
  const through = routine.hasThis && object ? classOf(object.type) : undefined;
  checkAccess(
    c,
    { name: fullName(routine), access: meaning.access ?? routine.access, namedIn, holder, through },
    token,
  );
}

/** The one of that type, if there is one. */
export function functionOfType(
  c: Context,
  { functions, token }: FunctionName,
  wanted: FunctionType,
): Routine | undefined {
  const declared = functions.routines.find(({ type }) => sameType(type, wanted));
  if (declared) return declared;
  for (const template of functions.templates) {
    const args = deduceFromType(template, wanted);
    const instance = args && template.instantiate(c, args, token);
    if (instance && sameType(instance.type, wanted)) return instance;
  }
  return undefined;
}

/** A function that is not called, but used as a value. */
export function chosenFunction(c: Context, { functions, token }: FunctionName, routine: Routine): Expression {
  if (routine.hasThis) fail(token, "uncalledMember", fullName(routine));
  checkFunctionAccess(c, functions, routine, token);
  return functionValue(c, routine, token);
}

export function onlyFunction(c: Context, name: FunctionName): Expression {
  const { routines, templates } = name.functions;
  const isOnly = routines.length === 1 && templates.length === 0;
  if (!isOnly && !routines[0]?.hasThis) fail(name.token, "whichOverload", name.token.text);
  return chosenFunction(c, name, routines[0]);
}
