/** The grammar of the words that begin a declaration, and how a declaration is told from an expression. */
import { fail } from "../diagnostics.ts";
import {
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  type IntegerType,
  LONG,
  LONG_DOUBLE,
  SHORT,
  type Type,
  UCHAR,
  UINT,
  ULONG,
  USHORT,
  VOID,
  withConst,
} from "../types.ts";
import { classSpecifier } from "./classes.ts";
import { enumSpecifier } from "./enums.ts";
import { BASIC_TYPES, CLASS_WORDS, FUNCTION_SPECIFIERS, MODIFIERS, QUALIFIERS, STORAGE_CLASSES } from "./keywords.ts";
import { namedType, qualifier } from "./names.ts";
import type { Parser } from "./parser.ts";

export interface Specifiers {
  /** `int` where none is written. */
  readonly type: Type;
  readonly hasType: boolean;
  /** The storage class, `const`, `inline`, `virtual` and `friend`. */
  readonly words: ReadonlySet<string>;
}

/** By the basic words in alphabetical order, without `int` and `signed`. */
const BASIC: ReadonlyMap<string, Type> = new Map(
  Object.entries({
    "": INT,
    short: SHORT,
    unsigned: UINT,
    "short unsigned": USHORT,
    long: LONG,
    "long long": LONG,
    "long unsigned": ULONG,
    "long long unsigned": ULONG,
    char: CHAR,
    "char unsigned": UCHAR,
    "char long": CHAR,
    "char short": CHAR,
    float: FLOAT,
    "float short": FLOAT,
    double: DOUBLE,
    "float long": DOUBLE,
    "double long": LONG_DOUBLE,
    void: VOID,
  }),
);
const PLAIN_WORDS: ReadonlySet<string> = new Set([...STORAGE_CLASSES, ...QUALIFIERS, ...FUNCTION_SPECIFIERS]);
const OPENING_WORDS: ReadonlySet<string> = new Set([
  ...PLAIN_WORDS,
  ...BASIC_TYPES,
  ...MODIFIERS,
  ...CLASS_WORDS,
  "enum",
]);

export function startsType(p: Parser): boolean {
  if (p.isKeyword()) return OPENING_WORDS.has(p.token.text);
  if (!p.isCpp) return p.token.kind === "name" && p.find(p.token.text)?.meaning.kind === "type";
  return p.lookAhead(0, namedType) !== undefined;
}

/** What `char` means without `signed` or `unsigned`. */
export function plainChar(p: Parser): IntegerType {
  return p.switches.unsignedChar ? UCHAR : CHAR;
}

function basicType(p: Parser, written: readonly string[]): Type | undefined {
  if (written.length === 1 && written[0] === "int") return INT;
  const key = written.filter((word) => word !== "int" && word !== "signed").sort();
  const type = BASIC.get(key.join(" "));
  return type === CHAR && !written.includes("signed") ? plainChar(p) : type;
}

/** The one word or name that may stand before a bracket, as in `int(x)` and `Point(1, 2)`. */
export function simpleType(p: Parser): Type | undefined {
  if (!BASIC_TYPES.has(p.token.text)) return namedType(p);
  return basicType(p, [p.next().text]);
}

/** Passes the stars, ampersands and `Class::*` at the start of a declarator, and counts them. */
function passPointers(p: Parser): number {
  for (let count = 0; ; count++) {
    const start = p.position;
    const { text } = p.token;
    if (text === "*" || text === "&" || MODIFIERS.has(text) || QUALIFIERS.has(text)) p.next();
    else if (!qualifier(p).owner || !p.accept("*")) {
      p.position = start;
      return count;
    }
  }
}

/** After `Type (`: whether a declarator follows, as in `int (*f)()`, and not a value, as in `int(x) + 1`. */
function bracketsDeclarator(p: Parser, mayBeNamed: boolean): boolean {
  const pointers = passPointers(p);
  if (!p.isName()) return pointers > 0 && [")", "["].includes(p.token.text);
  const after = p.peek(1).text;
  const follower = p.peek(2).text;
  if (after !== ")") return mayBeNamed && pointers > 0 && after === "[";
  if (pointers > 0 && ["(", "["].includes(follower)) return true;
  return mayBeNamed && [";", "=", ",", "["].includes(follower);
}

/** As `startsType`, but not at an expression that begins with a type. `mayBeNamed` makes `Type (x);` a declaration. */
export function startsDeclaration(p: Parser, mayBeNamed: boolean): boolean {
  if (!p.isCpp) return startsType(p);
  return p.lookAhead(0, () => {
    const type = simpleType(p);
    if (!type) return p.isKeyword() && OPENING_WORDS.has(p.token.text);
    if (!p.accept("(")) return true;
    // To Turbo C++, `Point(x);` makes a temporary. Later C++ declares x, as is done here if there is none.
    const makesTemporary = type.kind === "struct" && p.isName() && p.find(p.token.text) !== undefined;
    return !makesTemporary && bracketsDeclarator(p, mayBeNamed);
  });
}

/** In a class, its own name before a bracket begins a constructor, and is no type. */
function typeUnlessConstructor(p: Parser): Type | undefined {
  const start = p.position;
  const type = namedType(p);
  if (!type || type !== p.scope.owner || !p.at("(") || p.peek(1).text === "*") return type;
  p.position = start;
  return undefined;
}

function taggedType(p: Parser, isFriend: boolean): Type | undefined {
  if (p.at("enum")) return enumSpecifier(p);
  if (!p.isKeyword()) return typeUnlessConstructor(p);
  return CLASS_WORDS.has(p.token.text) ? p.nested(() => classSpecifier(p, isFriend)) : undefined;
}

/** specifiers = { storage-class | "const" | "inline" | … | basic-type | class-specifier | enum-specifier | named-type } */
export function specifiers(p: Parser): Specifiers {
  const start = p.token;
  const basic: string[] = [];
  const found = new Set<string>();
  let named: Type | undefined;
  for (;;) {
    const { text } = p.token;
    const isIdleModifier = MODIFIERS.has(text) && BASIC_TYPES.has(p.peek(1).text);
    if ((PLAIN_WORDS.has(text) && p.isKeyword()) || isIdleModifier) found.add(p.next().text);
    else if (named) break;
    else if (BASIC_TYPES.has(text)) basic.push(p.next().text);
    else if (basic.length > 0) break;
    else {
      named = taggedType(p, found.has("friend"));
      if (!named) break;
    }
  }
  const type = named ?? basicType(p, basic) ?? fail(start, "badSpecifiers");
  return {
    type: found.has("const") ? withConst(type) : type,
    hasType: named !== undefined || basic.length > 0,
    words: found,
  };
}
