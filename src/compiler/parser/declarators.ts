/** The grammar of declarators: what makes a pointer, an array or a function of a declaration's type. */
import { fail, giveUp } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_HUGE_BYTES, MAX_NESTING, MAX_OBJECT_BYTES, MAX_TYPE_PARTS } from "../limits.ts";
import { memberPointerTo } from "../meaning/member-pointers.ts";
import type { Class } from "../symbols/classes.ts";
import { type Distance, isReference, pointerTo, sizeOf, type Type, typeName, withConst } from "../types.ts";
import { constant } from "./expressions.ts";
import { MODIFIERS, QUALIFIERS } from "./keywords.ts";
import { qualifier, startsUnqualifiedName, unqualifiedName } from "./names.ts";
import { functionSuffix, type Parameter, startsParameters } from "./parameters.ts";
import type { Parser } from "./parser.ts";
import { specifiers, startsType } from "./specifiers.ts";

export interface Declarator {
  name?: Token;
  /** The class in `Shape::draw`, and the type in `operator int`. */
  owner?: Class;
  conversion?: Type;
  /** A `far` or `huge` that is the thing's own, and not a pointer's. */
  distance?: Distance;
  type: Type;
  /** Of the function that is declared, if one is. Old-style ones are `int` until they are declared. */
  parameters?: Parameter[];
}

export type NamedDeclarator = Declarator & { readonly name: Token };

/** One step from a type to the next: a pointer to it, an array of it, or a function returning it. */
export interface Derivation {
  derive(type: Type): Type;
  readonly parameters?: Parameter[];
}

const DISTANCES: Readonly<Record<string, Distance>> = { near: "near", far: "far", huge: "huge", interrupt: "far" };

function pointerStep(p: Parser, token: Token, distance: Distance | undefined): Derivation {
  const derive = (to: Type): Type => {
    if (token.text === "&" && isReference(to)) return to;
    const pointer = distance ? pointerTo(to, distance) : p.pointerTo(to);
    const type = token.text === "&" ? { ...pointer, isReference: true } : pointer;
    const isBad = isReference(to) || (isReference(type) && to.kind === "void");
    return isBad ? fail(token, "badDerivedType", typeName(type)) : type;
  };
  return { derive };
}

/** The class of a `Class::*` at the parser's place. */
function memberPointerOwner(p: Parser): Class | undefined {
  const start = p.position;
  const { owner } = qualifier(p);
  if (owner && p.accept("*")) return owner;
  p.position = start;
  return undefined;
}

/** pointers = { "*" | "&" | qualifier "*" | "const" | modifier }. `far` and its kin belong to the next star. */
function pointers(p: Parser, outer: Distance | undefined): { steps: Derivation[]; distance?: Distance } {
  const steps: Derivation[] = [];
  let distance = outer;
  for (;;) {
    const { token } = p;
    if (p.at("&") && !p.isCpp) giveUp(token, "cPlusPlus", "&");
    if (p.accept("*") || p.accept("&")) {
      steps.push(pointerStep(p, token, distance));
      distance = undefined;
    } else if (QUALIFIERS.has(token.text) || MODIFIERS.has(token.text)) {
      if (p.next().text === "const") steps.push({ derive: withConst });
      distance = DISTANCES[token.text.replaceAll("_", "")] ?? distance;
    } else {
      const owner = memberPointerOwner(p);
      if (!owner) return { steps, distance };
      steps.push({ derive: (type) => memberPointerTo(p, owner, type) });
    }
  }
}

function partsOf(type: Type): number {
  if (type.kind === "pointer") return 1 + partsOf(type.to);
  if (type.kind === "array") return 1 + partsOf(type.of);
  if (type.kind === "struct" && type.pointsToMember) return 1 + partsOf(type.pointsToMember.type);
  if (type.kind !== "function") return 1;
  return (type.parameters ?? []).reduce((sum, each) => sum + partsOf(each), 1 + partsOf(type.returns));
}

function derived(base: Type, steps: readonly Derivation[], token: Token): Type {
  if (steps.length > MAX_NESTING) giveUp(token, "nesting", MAX_NESTING);
  const type = steps.reduce((each, { derive }) => derive(each), base);
  return partsOf(type) > MAX_TYPE_PARTS ? giveUp(token, "typeTooLarge", MAX_TYPE_PARTS) : type;
}

/** Where only the stars count, as in `new char *[n]` and `operator char *()`. */
export function pointersTo(p: Parser, base: Type): Type {
  const { token } = p;
  return derived(base, pointers(p, undefined).steps, token);
}

/** A bracket holds a declarator unless it holds a function's parameters. */
function atInnerDeclarator(p: Parser): boolean {
  const { text } = p.peek(1);
  if (!p.at("(") || text === ")" || text === "...") return false;
  return MODIFIERS.has(text) || !p.lookAhead(1, startsType);
}

/** core = [ qualifier unqualified-name | "(" declarator ")" ]. The name goes into `found`. */
function core(p: Parser, found: Declarator): Derivation[] {
  if (atInnerDeclarator(p)) {
    p.next();
    const inner = p.nested(() => derivations(p, found, false));
    p.expect(")");
    return inner;
  }
  found.owner = qualifier(p).owner;
  if (found.owner || startsUnqualifiedName(p)) {
    const { name, conversion } = unqualifiedName(p, found.owner ?? p.scope.owner);
    found.name = name;
    found.conversion = conversion;
  }
  return [];
}

export function arrayOf(of: Type, length: number | undefined, token: Token, most = MAX_OBJECT_BYTES): Type {
  // Turbo C lets a prototype say `int [][]`.
  const isOpenTwice = of.kind === "array" && length === undefined;
  if (sizeOf(of) === 0 && !isOpenTwice) fail(token, "unknownSize", typeName(of));
  if (isReference(of)) fail(token, "badDerivedType", typeName(of, "[]"));
  if (length !== undefined && length <= 0) fail(token, "badLength");
  if (sizeOf(of) * (length ?? 0) > most) fail(token, "objectTooLarge");
  return { kind: "array", of, length };
}

/** array-suffix = "[" [ constant ] "]" */
function arraySuffix(p: Parser, distance?: Distance): Derivation {
  const token = p.next();
  const length = p.at("]") ? undefined : constant(p);
  p.expect("]");
  return { derive: (of) => arrayOf(of, length, token, distance === "huge" ? MAX_HUGE_BYTES : MAX_OBJECT_BYTES) };
}

/** The dimensions after the first, in `new int[n][8]`. */
export function arraysOf(p: Parser, element: Type): Type {
  const { token } = p;
  const steps: Derivation[] = [];
  while (p.at("[")) steps.unshift(arraySuffix(p));
  return derived(element, steps, token);
}

/** suffixes = { array-suffix | function-suffix }, the last first, as they apply */
function suffixes(p: Parser, mayHaveArguments: boolean, distance?: Distance): Derivation[] {
  const steps: Derivation[] = [];
  for (;;) {
    if (p.at("[")) steps.push(arraySuffix(p, distance));
    else if (p.at("(") && (!mayHaveArguments || startsParameters(p))) steps.push(p.nested(() => functionSuffix(p)));
    else return steps.reverse();
  }
}

function derivations(p: Parser, found: Declarator, mayHaveArguments: boolean): Derivation[] {
  const before = pointers(p, found.distance);
  found.distance = before.distance;
  const inner = core(p, found);
  // What follows `Shape::draw` sees the class's names.
  const after = p.within(found.owner ? p.scope.enter(found.owner) : p.scope, () =>
    suffixes(p, mayHaveArguments, found.distance),
  );
  return before.steps.concat(after, inner);
}

/** declarator = pointers core suffixes. With `mayHaveArguments`, it stops before those of `Point p(1, 2)`. */
export function declarator(p: Parser, base: Type, mayHaveArguments = false): Declarator {
  const { token } = p;
  const found: Declarator = { type: base };
  const steps = derivations(p, found, mayHaveArguments);
  found.type = derived(found.conversion ?? base, steps, token);
  found.parameters = steps.at(-1)?.parameters;
  return found;
}

function isNamed(found: Declarator): found is NamedDeclarator {
  return found.name !== undefined;
}

export function namedDeclarator(p: Parser, base: Type, mayHaveArguments = false): NamedDeclarator {
  const found = declarator(p, base, mayHaveArguments);
  return isNamed(found) ? found : p.unexpected("expectedName");
}

/** type-id = specifiers declarator, which names nothing */
export function typeId(p: Parser): Type {
  const { name, type } = declarator(p, specifiers(p).type);
  return name ? fail(name, "expected", "')'", `'${name.text}'`) : type;
}
