/** The functions of C++, which need more said of them than their type. Each is lowered to one function of C. */

import type { Token } from "../lexer.ts";
import type { Entity, Expression } from "../tree/ast.ts";
import { type FunctionType, isReference, parameterList, sameParameters } from "../types.ts";
import { type Access, type Class, classOf } from "./classes.ts";
import type { Context } from "./context.ts";
import type { Overloads, Scope } from "./scope.ts";

export type Role = "plain" | "constructor" | "destructor" | "conversion";

/** Who else may mean the same function: C files too, other C++ files, or only this file. */
export type Linkage = "c" | "c++" | "file";

/** Reads the saved tokens anew for each call. */
export type DefaultArgument = (caller: Context) => Expression;

export interface Routine {
  /** As in `draw`, `~Shape`, `operator+` and `operator int`. */
  readonly name: string;
  readonly token: Token;
  /** Without `this`. */
  readonly type: FunctionType;
  readonly role: Role;
  readonly owner?: Class;
  readonly hasThis: boolean;
  readonly access: Access;
  readonly defaults: (DefaultArgument | undefined)[];
  linkage: Linkage;
  isVirtual: boolean;
  isPure: boolean;
  isInline: boolean;
  /** Whether Turbo C++ would put its body in place of a call. That changes the order of evaluation. */
  isExpanded: boolean;
  /** Supplied by the compiler. */
  isImplicit: boolean;
  /** An implicit one that does nothing, or only copies bytes. */
  isTrivial: boolean;
  /** Made from a function template, and not declared by the program. */
  isInstance: boolean;
  /** Compiles a body that has been put off until the function is used. */
  define?: () => void;
  entity?: Entity;
}

type Particulars = Pick<Routine, "token" | "type"> & Partial<Routine>;

export function newRoutine(particulars: Particulars): Routine {
  return {
    name: particulars.token.text,
    role: "plain",
    hasThis: false,
    access: "public",
    defaults: [],
    linkage: "c++",
    isVirtual: false,
    isPure: false,
    isInline: false,
    isExpanded: false,
    isImplicit: false,
    isTrivial: false,
    isInstance: false,
    ...particulars,
  };
}

/** As in `Shape::draw`. */
export function fullName({ owner, name }: Routine): string {
  return owner ? `${owner.tag}::${name}` : name;
}

/** As in `Shape::draw(int) const`. */
export function signatureOf(routine: Routine): string {
  return fullName(routine) + parameterList(routine.type);
}

/** Whether two functions of one name would be the same function, and not overloads. */
export function sameSignature(a: FunctionType, b: FunctionType): boolean {
  return sameParameters(a, b) && Boolean(a.isConst) === Boolean(b.isConst);
}

export function overrides(routine: Routine, inherited: Routine): boolean {
  if (inherited.role === "destructor") return routine.role === "destructor";
  return routine.name === inherited.name && sameSignature(routine.type, inherited.type);
}

export function canTake({ type, defaults }: Routine, count: number): boolean {
  const { parameters = [], variadic } = type;
  if (count > parameters.length) return variadic;
  return parameters.every((_, at) => at < count || defaults[at]);
}

/** Whether a constructor or an `operator=` takes one object of its own class. */
export function copies(routine: Routine): boolean {
  const [first] = routine.type.parameters ?? [];
  if (!first || !canTake(routine, 1)) return false;
  return classOf(isReference(first) ? first.to : first) === routine.owner;
}

/** The scope's functions of that name, which start as none. Undefined if the name means something else there. */
export function overloadsIn(scope: Pick<Scope, "names">, token: Token): Overloads | undefined {
  const meaning = scope.names.get(token.text) ?? { kind: "functions", token, routines: [], templates: [] };
  scope.names.set(token.text, meaning);
  return meaning.kind === "functions" ? meaning : undefined;
}
