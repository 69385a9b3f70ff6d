/** The grammar of types: specifiers and declarators. */
import { fail, giveUp } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_ARGUMENTS, MAX_NESTING, MAX_OBJECT_BYTES } from "../limits.ts";
import {
  CHAR,
  type Distance,
  DOUBLE,
  FLOAT,
  INT,
  LONG,
  LONG_DOUBLE,
  typeName as nameOfType,
  pointerTo,
  sizeOf,
  type Type,
  UCHAR,
  UINT,
  ULONG,
  VOID,
} from "../types.ts";
import { constant } from "./expressions.ts";
import { BASIC_TYPES, MODIFIERS, type Parser, STORAGE_CLASSES } from "./parser.ts";
import { enumSpecifier, structSpecifier } from "./tagged-types.ts";

export interface Specifiers {
  type: Type;
  storage?: string;
}

export interface Parameter {
  name?: Token;
  type: Type;
}

export interface Declarator extends Parameter {
  /** Of the function that is declared, if one is. Old-style ones are `int` until they are declared. */
  parameters?: Parameter[];
}

/** One step from a type to the next: a pointer to it, an array of it, or a function returning it. */
interface Derivation {
  derive(type: Type): Type;
  parameters?: Parameter[];
}

/** By the basic words in alphabetical order, without `int` and `signed`. */
const BASIC: ReadonlyMap<string, Type> = new Map(
  Object.entries({
    "": INT,
    short: INT,
    unsigned: UINT,
    "short unsigned": UINT,
    long: LONG,
    "long unsigned": ULONG,
    char: CHAR,
    "char unsigned": UCHAR,
    float: FLOAT,
    double: DOUBLE,
    "float long": DOUBLE,
    "double long": LONG_DOUBLE,
    void: VOID,
  }),
);
const TAG_WORDS = ["struct", "union", "enum"];

export function startsType(p: Parser, { kind, text }: Token = p.token): boolean {
  if (kind !== "name") return false;
  const isKeyword =
    BASIC_TYPES.has(text) || MODIFIERS.has(text) || STORAGE_CLASSES.has(text) || TAG_WORDS.includes(text);
  return isKeyword || p.lookup(text)?.kind === "typedef";
}

/** specifiers = { storage-class | basic-type | "const" | "volatile" | struct-specifier | enum-specifier | typedef-name } */
export function specifiers(p: Parser): Specifiers {
  const start = p.token;
  const basic: string[] = [];
  let named: Type | undefined;
  let storage: string | undefined;
  for (;;) {
    const { text } = p.token;
    const meaning = named || basic.length > 0 ? undefined : p.lookup(text);
    if (STORAGE_CLASSES.has(text)) storage = p.next().text;
    else if (BASIC_TYPES.has(text)) basic.push(p.next().text);
    else if (text === "const" || text === "volatile" || (MODIFIERS.has(text) && BASIC_TYPES.has(p.peek(1).text)))
      p.next();
    else if (TAG_WORDS.includes(text) && !named)
      named = p.nested(() => (text === "enum" ? enumSpecifier(p) : structSpecifier(p)));
    else if (meaning?.kind === "typedef") {
      named = meaning.type;
      p.next();
    } else break;
    if (named && p.peek(-1).text === "}" && BASIC_TYPES.has(p.token.text)) p.expect(";");
    if (named && basic.length > 0) fail(start, "badSpecifiers");
  }
  const key = basic.filter((word) => word !== "int" && word !== "signed").sort();
  return { type: named ?? BASIC.get(key.join(" ")) ?? fail(start, "badSpecifiers"), storage };
}

function depthOf(type: Type): number {
  if (type.kind === "pointer") return 1 + depthOf(type.to);
  if (type.kind === "function") return 1 + depthOf(type.returns);
  return type.kind === "array" ? 1 + depthOf(type.of) : 0;
}

/** declarator = { "*" | modifier } [ name | "(" declarator ")" ] { array-suffix | function-suffix } */
export function declarator(p: Parser, base: Type): Declarator {
  const { token } = p;
  const { name, steps } = derivations(p, "near");
  if (steps.length + depthOf(base) > MAX_NESTING) giveUp(token, "nesting", MAX_NESTING);
  return { name, type: steps.reduce((type, { derive }) => derive(type), base), parameters: steps.at(-1)?.parameters };
}

export function namedDeclarator(p: Parser, base: Type): Declarator & { name: Token } {
  const { name, ...rest } = declarator(p, base);
  return { name: name ?? p.unexpected("expectedName"), ...rest };
}

/** `far`, `huge` and `interrupt` belong to the next star, even one inside brackets. */
function derivations(p: Parser, outer: Distance): { name?: Token; steps: Derivation[] } {
  const pointers: Derivation[] = [];
  let distance = outer;
  while (p.at("*") || MODIFIERS.has(p.token.text)) {
    const { text } = p.next();
    const own = distance;
    if (text === "*") pointers.push({ derive: (type) => pointerTo(type, own) });
    if (text === "*" || text === "near") distance = "near";
    else if (text === "far" || text === "interrupt") distance = "far";
    else if (text === "huge") distance = "huge";
  }
  if (p.at("&")) giveUp(p.token, "cPlusPlus", "a reference (&)");
  let inner: { name?: Token; steps: Derivation[] } = { steps: [] };
  const follower = p.peek(1);
  if (p.isName()) inner.name = p.next();
  else if (
    p.at("(") &&
    follower.text !== ")" &&
    (!startsType(p, follower) || /^(near|far|huge|interrupt|cdecl|pascal)$/.test(follower.text))
  ) {
    p.next();
    inner = p.nested(() => derivations(p, distance));
    p.expect(")");
  }
  const suffixes: Derivation[] = [];
  while (p.at("[") || p.at("(")) suffixes.push(p.at("[") ? arraySuffix(p) : p.nested(() => functionSuffix(p)));
  return { name: inner.name, steps: [...pointers, ...suffixes.reverse(), ...inner.steps] };
}

export function arrayOf(of: Type, length: number | undefined, token: Token): Type {
  // Turbo C lets a prototype say `int [][]`.
  const size =
    sizeOf(of) || (of.kind === "array" && length === undefined ? 0 : fail(token, "unknownSize", nameOfType(of)));
  if (length !== undefined && length <= 0) fail(token, "badLength");
  if (size * (length ?? 0) > MAX_OBJECT_BYTES) fail(token, "objectTooLarge");
  return { kind: "array", of, length };
}

/** array-suffix = "[" [ constant ] "]" */
function arraySuffix(p: Parser): Derivation {
  const token = p.next();
  const length = p.at("]") ? undefined : constant(p);
  p.expect("]");
  return { derive: (of) => arrayOf(of, length, token) };
}

/** A parameter that is declared an array or a function is a pointer. */
export function adjusted(type: Type): Type {
  if (type.kind === "array") return pointerTo(type.of);
  return type.kind === "function" ? pointerTo(type) : type;
}

/** function-suffix = "(" [ "void" | parameter { "," parameter } [ "," "..." ] ] ")";  parameter = specifiers declarator */
function functionSuffix(p: Parser): Derivation {
  const token = p.next();
  const parameters: Parameter[] = [];
  let [typed, variadic] = [false, false];
  if (p.at("void") && p.peek(1).text === ")") typed = p.accept("void");
  while (!p.at(")") && !variadic) {
    if (parameters.length > 0 && !p.at("...")) p.expect(",");
    variadic = p.accept("...");
    if (variadic) break;
    if (startsType(p)) typed = true;
    else if (!p.isName()) p.unexpected("expectedName");
    else if (p.isName(p.peek(1)) || p.peek(1).text === "*") fail(p.token, "unknownType", p.token.text);
    const { name, type } = declarator(p, specifiers(p).type);
    if (p.at("=")) giveUp(p.token, "cPlusPlus", "a default argument");
    if (type.kind === "void") fail(name ?? token, "unknownSize", "void");
    if (parameters.push({ name, type: adjusted(type) }) > MAX_ARGUMENTS)
      fail(token, "tooManyParameters", MAX_ARGUMENTS);
  }
  p.expect(")");
  const types = typed || variadic ? parameters.map(({ type }) => type) : undefined;
  const derive = (returns: Type): Type => {
    const type: Type = { kind: "function", returns, parameters: types, variadic };
    return returns.kind === "array" || returns.kind === "function"
      ? fail(token, "badDerivedType", nameOfType(type))
      : type;
  };
  return { derive, parameters };
}

/** type-name = specifiers declarator, which names nothing */
export function typeName(p: Parser): Type {
  const { name, type } = declarator(p, specifiers(p).type);
  return name ? fail(name, "expected", "')'", `'${name.text}'`) : type;
}
