/** Numbers, character constants and strings. */
import type { CodePage } from "../../../bios/codepage.ts";
import { fail } from "../diagnostics.ts";
import { bytesOfCharacter } from "../encoding.ts";
import type { Token } from "../lexer.ts";
import { extendedNumber } from "../meaning/conversions.ts";
import { type Entity, type Expression, node } from "../tree/ast.ts";
import { number } from "../tree/build.ts";
import { fromDecimal } from "../tree/extended.ts";
import { wrap } from "../tree/fold.ts";
import { DOUBLE, FLOAT, INT, LONG, LONG_DOUBLE, type Type, UINT, ULONG } from "../types.ts";
import type { Parser } from "./parser.ts";
import { plainChar } from "./specifiers.ts";

/** Most numbers are such, and most strings have only such characters, which need no working out. */
const SHORT_DECIMAL = /^(0|[1-9]\d{0,3})$/;
const PLAIN_ASCII = /^[ -[\]-~]*$/;
const INTEGER = /^(?:0x([\da-f]+)|(0[0-7]*)|([1-9]\d*))(u?l{0,2}|l{1,2}u)$/;
const REAL = /^((?:\d+\.\d*|\.\d+)(?:e[-+]?\d+)?|\d+e[-+]?\d+)([fl]?)$/;
const PIECE = /\\(?:([0-7]{1,3})|[xX]([\da-fA-F]{1,3})|([\s\S]))|[\s\S]/gu;
const ESCAPES: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

function radixOf(hex: string | undefined, octal: string | undefined): number {
  if (hex) return 16;
  return octal ? 8 : 10;
}

function realLiteral(p: Parser, digits: string, suffix: string, token: Token): Expression {
  if (suffix === "f") return number(Number(digits), FLOAT, token);
  const type = suffix === "l" ? LONG_DOUBLE : DOUBLE;
  const extended = p.rules.realLiterals === "extended" || suffix === "l" ? fromDecimal(digits) : undefined;
  return extended ? extendedNumber(extended, type, token) : number(Number(digits), type, token);
}

/** A decimal number too large for `int` is a `long`; an octal or hex one is `unsigned` first. */
export function numberLiteral(p: Parser, token: Token): Expression {
  if (SHORT_DECIMAL.test(token.text)) return number(Number(token.text), INT, token);
  const text = token.text.toLowerCase();
  const [, digits, precision] = REAL.exec(text) ?? [];
  if (digits) return realLiteral(p, digits, precision, token);
  const [, hex, octal, decimal, suffix] = INTEGER.exec(text) ?? fail(token, "badNumber", token.text);
  const radix = radixOf(hex, octal);
  let value = 0;
  for (const digit of hex ?? octal ?? decimal) value = (value * radix + Number.parseInt(digit, radix)) % 2 ** 32;
  const unsigned = suffix.includes("u");
  if (!suffix.includes("l") && value <= (decimal && !unsigned ? 0x7fff : 0xffff)) {
    return number(value, unsigned || value > 0x7fff ? UINT : INT, token);
  }
  return number(value, unsigned || value > 0x7fffffff ? ULONG : LONG, token);
}

function bytesOf(p: Parser, token: Token, codePage: CodePage): number[] {
  const inside = token.text.slice(1, -1);
  if (PLAIN_ASCII.test(inside)) return inside.split("").map((character) => character.charCodeAt(0));
  return [...inside.matchAll(PIECE)].flatMap(([whole, octal, hex, escaped]) => {
    if (octal || hex) return Number.parseInt(octal ?? hex, octal ? 8 : 16) & 0xff;
    const character = escaped ? (ESCAPES[escaped] ?? escaped) : whole;
    const bytes = bytesOfCharacter(character, codePage) ?? bytesOfCharacter(character, 936);
    if (!bytes) p.reporter.warn(token, "noGlyph", character);
    return bytes ?? "?".charCodeAt(0);
  });
}

/** One character is a `char` in C++. Two make an `int` with the first in its low byte. Turbo C takes `''` for 0. */
export function characterLiteral(p: Parser): Expression {
  const token = p.next();
  const bytes = bytesOf(p, token, 437);
  if (bytes.length > 2) fail(token, "badCharacter");
  const [low = 0, high] = bytes;
  if (high !== undefined) return number(low | (high << 8), INT, token);
  const type = plainChar(p);
  return number(wrap(low, type), p.isCpp ? type : INT, token);
}

/** strings = string { string }. Gives their bytes, without a NUL. */
export function strings(p: Parser): number[] {
  const pieces: number[][] = [];
  while (p.token.kind === "string") pieces.push(bytesOf(p, p.next(), p.unit.codePage));
  return pieces.length === 1 ? pieces[0] : pieces.flat();
}

/** With the switch -d, a file's equal strings are one. */
function stringVariable(p: Parser, bytes: number[], type: Type, token: Token): Entity {
  const key = p.switches.mergedStrings ? bytes.join() : undefined;
  const earlier = key === undefined ? undefined : p.unit.strings.get(key);
  if (earlier) p.use(earlier, token);
  const entity = earlier ?? Object.assign(p.addStatic("", type, token), { bytes, defined: true });
  if (key !== undefined) p.unit.strings.set(key, entity);
  return entity;
}

export function stringLiteral(p: Parser): Expression {
  const { token } = p;
  const bytes = strings(p);
  const type: Type = { kind: "array", of: plainChar(p), length: bytes.length + 1 };
  return node({ kind: "variable", entity: stringVariable(p, bytes, type, token) }, type, token);
}
