/** The scanner behind the `scanf` family. */
import { int } from "../integers.ts";
import { rules } from "../process.ts";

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

/** White space; or a conversion: its star, width, size letters, and letter or set; or a character to match. */
const DIRECTIVE = /(\s+)|%(\*?)(\d*)([hlLFN]*)(\[\^?\]?[^\]]*\]|[\s\S])|([\s\S])/g;
const RADIX: Readonly<Record<string, number>> = { d: 10, u: 10, o: 8, x: 16, p: 16, i: 0 };

function isSpace(character: string): boolean {
  return /[ \t-\r]/.test(character);
}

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
  const cross = zero ? reader.oneOf("xX") : "";
  if (cross) radix = 16;
  if (radix === 0) radix = zero ? 8 : 10;
  const digits = zero + reader.digits(radix);
  if (digits === "") return undefined;
  const value = [...digits].reduce((sum, digit) => (Math.imul(sum, radix) + Number.parseInt(digit, radix)) | 0, 0);
  return sign === "-" ? -value | 0 : value;
}

function readReal(reader: Reader): number | undefined {
  let text = reader.oneOf("+-") + reader.digits(10);
  text += reader.oneOf(".");
  text += reader.digits(10);
  if (!/\d/.test(text)) return undefined;
  const marker = reader.oneOf("eE");
  if (marker) text += marker + reader.oneOf("+-") + reader.digits(10);
  return Number.parseFloat(text);
}

/** A dash between two characters that are in order stands for all from the one to the other. */
function inSet(set: string): (character: string) => boolean {
  const negated = set[1] === "^";
  const members = set.slice(negated ? 2 : 1, -1);
  const ranges = [...members.matchAll(/([\s\S])(?:-([\s\S]))?/g)];
  return (character): boolean => {
    const isMember = ranges.some(([written, low, high = low]) =>
      low <= high ? character >= low && character <= high : written.includes(character),
    );
    return isMember !== negated;
  };
}

/** Undefined if the input does not fit, or there is no such conversion. A set may match nothing, and gives "". */
function readField(reader: Reader, conversion: string): number | string | undefined {
  const letter = conversion.toLowerCase();
  if (letter in RADIX) return readInteger(reader, letter);
  if ("efg".includes(letter)) return readReal(reader);
  if (conversion === "c") return reader.many(() => true) || undefined;
  if (conversion === "s") return reader.many((character) => !isSpace(character)) || undefined;
  if (conversion.length === 1) return undefined;
  const text = reader.many(inSet(conversion));
  return text === "" && reader.ended ? undefined : text;
}

function store(targets: ScanTargets, value: number | string, conversion: string, sizes: string): void {
  const size = rules().scanfLongLetters.includes(conversion) ? "l" : sizes.slice(-1);
  if (typeof value === "string") targets.text(value, conversion !== "c");
  else if (conversion.toLowerCase() in RADIX) targets.integer(value, size);
  else targets.real(value, size);
}

/** Gives the number of fields stored, or EOF if the input ended before the first. */
export function scan(source: ByteSource, pattern: string, targets: ScanTargets): number {
  const reader = new Reader(source);
  let stored = 0;
  const failure = (): number => (stored === 0 && reader.ended ? EOF : stored);
  for (const [, space, skip, width, sizes, conversion, literal] of pattern.matchAll(DIRECTIVE)) {
    reader.room = Number.POSITIVE_INFINITY;
    if (space) {
      reader.many(isSpace);
    } else if (literal || conversion === "%") {
      if (conversion && !rules().scanfMatchesPercent) break;
      const matched = reader.oneOf(literal ?? "%");
      if (matched === "") return failure();
    } else if (conversion === "n") {
      targets.integer(reader.consumed, sizes.slice(-1));
    } else {
      if (!"c[".includes(conversion[0])) reader.many(isSpace);
      if (width !== "") reader.room = Number(width);
      else if (conversion === "c") reader.room = 1;
      const value = readField(reader, conversion);
      if (value === undefined) return failure();
      if (skip) continue;
      store(targets, value, conversion, sizes);
      // A set that matches nothing stores an empty string and is not counted, but the scan goes on.
      if (value !== "") stored++;
    }
  }
  return stored;
}
