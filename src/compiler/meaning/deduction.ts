/** Finds a function template's arguments from the types of a call's. */

import { type Class, classOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import type { FunctionTemplate, TemplateArgument } from "../symbols/templates.ts";
import type { Expression } from "../tree/ast.ts";
import { type FunctionType, isReference, sameType, type Type, withoutConst } from "../types.ts";
import { nominal } from "./conversions.ts";

type Deduced = Map<Class, Type>;

/** Whether it is made from a placeholder. */
export function isDependent(type: TemplateArgument): boolean {
  if (typeof type === "number") return false;
  if (type.kind === "pointer") return isDependent(type.to);
  if (type.kind === "array") return isDependent(type.of);
  if (type.kind === "function") return [type.returns, ...(type.parameters ?? [])].some(isDependent);
  const named = classOf(type);
  return named !== undefined && (named.isPlaceholder || (named.instanceOf?.args.some(isDependent) ?? false));
}

function unifyAll(
  patterns: readonly TemplateArgument[],
  given: readonly TemplateArgument[],
  deduced: Deduced,
): boolean {
  if (patterns.length !== given.length) return false;
  return patterns.every((pattern, at) => {
    const other = given[at];
    if (typeof pattern === "number" || typeof other === "number") return pattern === other;
    return isDependent(pattern) ? unify(pattern, other, deduced) : sameType(pattern, other);
  });
}

/** `List<T>` fits `List<int>`, and the classes derived from that. */
function unifyInstance(pattern: Class, given: Type, deduced: Deduced): boolean {
  const wanted = pattern.instanceOf;
  const part = classOf(given)?.subobjects.find(({ type }) => type.instanceOf?.template === wanted?.template);
  const instance = part?.type.instanceOf;
  return wanted !== undefined && instance !== undefined && unifyAll(wanted.args, instance.args, deduced);
}

function unify(pattern: Type, given: Type, deduced: Deduced): boolean {
  if (!isDependent(pattern)) return true;
  const named = classOf(pattern);
  if (named?.isPlaceholder) {
    const earlier = deduced.get(named);
    if (!earlier) deduced.set(named, pattern.isConst ? withoutConst(given) : given);
    return !earlier || sameType(earlier, given);
  }
  if (named) return unifyInstance(named, given, deduced);
  if (pattern.kind === "pointer" && given.kind === "pointer") return unify(pattern.to, given.to, deduced);
  if (pattern.kind === "array" && given.kind === "array") return unify(pattern.of, given.of, deduced);
  if (pattern.kind !== "function" || given.kind !== "function") return false;
  return unifyAll(
    [pattern.returns, ...(pattern.parameters ?? [])],
    [given.returns, ...(given.parameters ?? [])],
    deduced,
  );
}

function argumentsOf({ placeholders }: FunctionTemplate, deduced: Deduced): Type[] | undefined {
  const args = placeholders.flatMap((placeholder) => deduced.get(placeholder) ?? []);
  return args.length === placeholders.length ? args : undefined;
}

/** The type that an argument has once it is passed by value. */
function passedType(c: Context, type: Type): Type {
  if (type.kind === "array") return c.pointerTo(type.of);
  return type.kind === "function" ? c.pointerTo(type) : withoutConst(type);
}

export function deduceFromCall(
  c: Context,
  template: FunctionTemplate,
  args: readonly Expression[],
): Type[] | undefined {
  const deduced: Deduced = new Map();
  const { parameters = [], variadic } = template.pattern;
  if (args.length > parameters.length && !variadic) return undefined;
  const fits = parameters.slice(0, args.length).every((pattern, at) => {
    const given = nominal(args[at].type);
    if (!isReference(pattern)) return unify(pattern, passedType(c, given), deduced);
    // Turbo C++ takes an array for a pointer even where `T &` is asked for.
    const decays = given.kind === "array" && pattern.to.kind !== "array";
    return unify(pattern.to, decays ? passedType(c, given) : given, deduced);
  });
  return fits ? argumentsOf(template, deduced) : undefined;
}

export function deduceFromType(template: FunctionTemplate, wanted: FunctionType): Type[] | undefined {
  const deduced: Deduced = new Map();
  return unify(template.pattern, wanted, deduced) ? argumentsOf(template, deduced) : undefined;
}
