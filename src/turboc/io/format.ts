/** The formatter behind the `printf` family. */
import { fromBytes, toBytes } from "../../../bios/codepage.ts";
import { type IntPointer, int, unsigned } from "../integers.ts";
import { machine, rules } from "../process.ts";
import { formatReal } from "./format-real.ts";

/** Hands out a call's arguments in turn. `size` is the conversion's size letter: h, l, L, F, N or none. */
export interface FormatArguments {
  /** Whether a pointer is far unless its conversion says otherwise. */
  farPointers?: boolean;
  integer(size: string): number;
  real(size: string): number;
  /** A string of bytes, or null for a null pointer. */
  text(size: string): string | null;
  /** For %n. */
  store(count: number, size: string): void;
}

export type Printable = number | string | null | IntPointer;

/** A DOS string from one that may hold Unicode characters. */
export function dosString(text: string): string {
  return fromBytes(toBytes(text, machine().codePage));
}

/** The arguments of a call from TypeScript. A string given to %c stands for its first character. */
export function listArguments(values: readonly Printable[]): FormatArguments {
  let next = 0;
  const number = (): number => {
    const value = values[next++];
    return typeof value === "string" ? dosString(value).charCodeAt(0) : Number(value ?? 0);
  };
  return {
    integer: number,
    real: number,
    text: (): string | null => {
      const value = values[next++];
      return typeof value === "string" ? dosString(value) : null;
    },
    store: (count): void => {
      const pointer = values[next++];
      if (pointer && typeof pointer === "object") pointer.value = count;
    },
  };
}

interface Conversion {
  flags: string;
  precision: number | undefined;
  size: string;
  letter: string;
}

/** What goes before any zeros that pad a number, and what goes after. */
type Parts = readonly [prefix: string, body: string];

/** %%, or else the flags, the width, the precision, the size letters and the conversion's letter. */
const CONVERSION = /%(?:%|([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?([hlLFN]*)([diouxXcspnfeEgG]))/y;
const RADIX: Readonly<Record<string, number>> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };
/** What the # flag puts before a number that is not 0. */
const RADIX_MARKS: Readonly<Record<string, string>> = { o: "0", x: "0x", X: "0X" };

function signOf(negative: boolean, flags: string): string {
  if (negative) return "-";
  if (flags.includes("+")) return "+";
  return flags.includes(" ") ? " " : "";
}

function integerValue({ size, letter }: Conversion, args: FormatArguments): number {
  const bits = args.integer(size);
  const isSigned = letter === "d" || letter === "i";
  if (size === "l") return isSigned ? bits | 0 : bits >>> 0;
  return isSigned ? int(bits) : unsigned(bits);
}

/** The 0x counts towards the precision. */
function integerParts(conversion: Conversion, args: FormatArguments): Parts {
  const { flags, precision, letter } = conversion;
  const value = integerValue(conversion, args);
  const isDecimal = RADIX[letter] === 10;
  const mark = flags.includes("#") && value !== 0 ? RADIX_MARKS[letter] : "";
  const prefix = isDecimal ? signOf(value < 0, flags) : mark;
  const counted = isDecimal && !rules().signCountsAsDigit ? 0 : prefix.length;
  const digits = value === 0 && precision === 0 ? "" : Math.abs(value).toString(RADIX[letter]);
  const body = digits.padStart((precision ?? 0) - counted, "0");
  return [prefix, letter === "X" ? body.toUpperCase() : body];
}

function realParts({ flags, precision, size, letter }: Conversion, args: FormatArguments): Parts {
  const value = args.real(size);
  if (Number.isNaN(value)) return ["+", "NAN"];
  if (!Number.isFinite(value)) return [value < 0 ? "-" : "+", "INF"];
  return [signOf(value < 0, flags), formatReal(Math.abs(value), letter, precision ?? 6, flags.includes("#"))];
}

function pointerText(size: string, args: FormatArguments): string {
  const hex = (word: number): string => unsigned(word).toString(16).toUpperCase().padStart(4, "0");
  const isFar = size === "F" || (size !== "N" && args.farPointers);
  const value = args.integer(isFar ? "l" : "");
  return isFar ? `${hex(value >> 16)}:${hex(value)}` : hex(value);
}

function convert(conversion: Conversion, width: number, args: FormatArguments): string {
  const { flags, precision, size, letter } = conversion;
  const pad = (text: string): string => (flags.includes("-") ? text.padEnd(width) : text.padStart(width));
  if (letter === "c") return pad(String.fromCharCode(args.integer("") & 0xff));
  if (letter === "s") return pad((args.text(size) ?? "(null)").slice(0, precision));
  if (letter === "p") return pad(pointerText(size, args));
  const isReal = "feEgG".includes(letter);
  const [prefix, body] = isReal ? realParts(conversion, args) : integerParts(conversion, args);
  const zeros = flags.includes("0") && !flags.includes("-") && (isReal || precision === undefined);
  const counted = precision === undefined || rules().signCountsAsDigit ? prefix.length : 0;
  return pad(prefix + (zeros ? body.padStart(width - counted, "0") : body));
}

/** A width or a precision: digits, or a star for the next argument. */
function amount(digits: string, args: FormatArguments): number {
  return int(digits === "*" ? args.integer("") : Number(digits));
}

/** The text for one match of `CONVERSION`. */
function field(match: RegExpExecArray, args: FormatArguments): string {
  const [, written, widthDigits, precisionDigits, sizes, letter] = match;
  const width = amount(widthDigits, args);
  const isMissing = precisionDigits === undefined || (precisionDigits === "" && !rules().barePointIsZero);
  const given = isMissing ? -1 : amount(precisionDigits, args);
  const padsRight = width < 0 && rules().negativeWidthPadsRight;
  const flags = padsRight ? `-${written}` : written;
  const conversion = { flags, precision: given < 0 ? undefined : given, size: sizes.slice(-1), letter };
  return convert(conversion, padsRight ? -width : width, args);
}

/** After a conversion that it does not know, Turbo C prints the rest as it stands. */
export function format(pattern: string, args: FormatArguments): string {
  let output = "";
  let at = 0;
  for (let percent = pattern.indexOf("%"); percent >= 0; percent = pattern.indexOf("%", at)) {
    CONVERSION.lastIndex = percent;
    const match = CONVERSION.exec(pattern);
    if (!match) break;
    output += pattern.slice(at, percent);
    at = percent + match[0].length;
    const [, , , , sizes, letter] = match;
    if (letter === undefined) output += "%";
    else if (letter === "n") args.store(output.length, sizes);
    else output += field(match, args);
  }
  return output + pattern.slice(at);
}
