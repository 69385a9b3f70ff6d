/** The scanner behind the `scanf` family. */
import { int } from "../integers.ts";

export const EOF = -1;

export interface ByteSource {
  /** The next byte, or EOF. */
  get(): number;
  unget(byte: number): void;
}

/** Takes the results in turn. `size` is the conversion's size letter: h, l, L or none. */
export interface ScanTargets {
  integer(value: number, size: string): void;
  real(value: number, size: string): void;
  /** `terminated` is false for %c, which stores no NUL. */
  text(value: string, terminated: boolean): void;
}

/** Stands for a C pointer to a number or to a string. */
export interface ScanPointer {
  value: number | string;
}

export function listTargets(pointers: readonly ScanPointer[]): ScanTargets {
  let next = 0;
  const store = (value: number | string): void => {
    const pointer = pointers[next++];
    if (pointer) pointer.value = value;
  };
  return { integer: (value, size): void => store(size === "l" ? value : int(value)), real: store, text: store };
}

export function stringSource(text: string): ByteSource {
  let at = 0;
  return {
    get: (): number => (at < text.length ? text.charCodeAt(at++) : EOF),
    unget: (): void => {
      at--;
    },
  };
}

const DIRECTIVE = /(\s+)|%(\*?)(\d*)([hlLFN]*)(\[\^?\]?[^\]]*\]|[\s\S])|([\s\S])/g;
const SPACE = /[ \t-\r]/;
const RADIX: Readonly<Record<string, number>> = { d: 10, u: 10, o: 8, x: 16, p: 16, i: 0 };

/** Reads characters while they fit, never more than the field's width, and never one more than it must. */
class Reader {
  consumed = 0;
  ended = false;
  room = Number.POSITIVE_INFINITY;
  readonly #source: ByteSource;

  constructor(source: ByteSource) {
    this.#source = source;
  }

  one(fits: (character: string) => boolean): string {
    if (this.room === 0) return "";
    const byte = this.#source.get();
    this.ended = byte === EOF;
    if (this.ended) return "";
    const character = String.fromCharCode(byte);
    if (!fits(character)) {
      this.#source.unget(byte);
      return "";
    }
    this.consumed++;
    this.room--;
    return character;
  }

  oneOf(characters: string): string {
    return this.one((character) => characters.includes(character));
  }

  many(fits: (character: string) => boolean): string {
    let text = "";
    for (let character = this.one(fits); character !== ""; character = this.one(fits)) text += character;
    return text;
  }

  digits(radix: number): string {
    return this.many((character) => !Number.isNaN(Number.parseInt(character, radix)));
  }
}

function readInteger(reader: Reader, letter: string): number | undefined {
  const sign = reader.oneOf("+-");
  let radix = RADIX[letter];
  const zero = radix === 0 || radix === 16 ? reader.oneOf("0") : "";
  if (zero && reader.oneOf("xX")) radix = 16;
  radix ||= zero ? 8 : 10;
  const digits = zero + reader.digits(radix);
  if (digits === "") return undefined;
  const value = [...digits].reduce((sum, digit) => (Math.imul(sum, radix) + Number.parseInt(digit, radix)) | 0, 0);
  return sign === "-" ? -value | 0 : value;
}

function readReal(reader: Reader): number | undefined {
  const whole = reader.oneOf("+-") + reader.digits(10);
  const mantissa = whole + (reader.oneOf(".") ? `.${reader.digits(10)}` : "");
  if (!/\d/.test(mantissa)) return undefined;
  return Number.parseFloat(reader.oneOf("eE") ? `${mantissa}e${reader.oneOf("+-")}${reader.digits(10)}` : mantissa);
}

function inSet(set: string): (character: string) => boolean {
  const negated = set[1] === "^";
  const ranges = [...set.slice(negated ? 2 : 1, -1).matchAll(/([\s\S])(?:-([\s\S]))?/g)];
  return (character): boolean =>
    ranges.some(([, low, high]) => character >= low && character <= (high ?? low)) !== negated;
}

function readField(reader: Reader, conversion: string): number | string | undefined {
  const letter = conversion.toLowerCase();
  if (letter in RADIX) return readInteger(reader, letter);
  if ("efg".includes(letter)) return readReal(reader);
  if (letter === "c") return reader.many(() => true) || undefined;
  if (letter === "s") return reader.many((character) => !SPACE.test(character)) || undefined;
  return letter[0] === "[" ? reader.many(inSet(conversion)) || undefined : undefined;
}

/** Gives the number of fields stored, or EOF if the input ended before the first. Turbo C 2.0 stops at `%%`. */
export function scan(source: ByteSource, pattern: string, targets: ScanTargets): number {
  const reader = new Reader(source);
  let stored = 0;
  for (const [, space, skip, width, sizes, conversion, literal] of pattern.matchAll(DIRECTIVE)) {
    if (conversion === "%") break;
    reader.room = Number.POSITIVE_INFINITY;
    if (space || (conversion && !"cn[".includes(conversion[0]))) reader.many((character) => SPACE.test(character));
    if (space || (literal && reader.oneOf(literal))) continue;
    const size = conversion && "DIOU".includes(conversion) ? "l" : sizes?.slice(-1);
    if (conversion === "n") {
      targets.integer(reader.consumed, size);
      continue;
    }
    reader.room = Number(width) || (conversion === "c" ? 1 : reader.room);
    const value = literal ? undefined : readField(reader, conversion);
    if (value === undefined) return stored === 0 && reader.ended ? EOF : stored;
    if (skip) continue;
    if (typeof value === "string") targets.text(value, conversion !== "c");
    else if (conversion.toLowerCase() in RADIX) targets.integer(value, size);
    else targets.real(value, size);
    stored++;
  }
  return stored;
}
