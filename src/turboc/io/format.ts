/** The formatter behind the `printf` family. */
import { fromBytes, toBytes } from "../../../bios/codepage.ts";
import { type IntPointer, int, unsigned } from "../integers.ts";
import { machine } from "../process.ts";
import { formatReal } from "./format-real.ts";

/** Hands out a call's arguments in turn. `size` is the conversion's size letter: h, l, L, F, N or none. */
export interface FormatArguments {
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

const CONVERSION = /%(?:%|([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?([hlLFN]*)([diouxXDIOUcspnfeEgG]))/y;
const RADIX: Readonly<Record<string, number>> = { d: 10, i: 10, u: 10, o: 8, x: 16 };

function signOf(negative: boolean, flags: string): string {
  return negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
}

/** Turbo C counts the sign and the 0x towards the precision. */
function integerParts({ flags, precision, size, letter }: Conversion, args: FormatArguments): Parts {
  const kind = letter.toLowerCase();
  const long = size === "l" || "DIOU".includes(letter);
  const raw = args.integer(long ? "l" : size);
  const value = "di".includes(kind) ? (long ? raw | 0 : int(raw)) : long ? raw >>> 0 : unsigned(raw);
  const marker = flags.includes("#") && value !== 0 ? (kind === "o" ? "0" : "0x") : "";
  const prefix = RADIX[kind] === 10 ? signOf(value < 0, flags) : marker;
  const digits = value === 0 && precision === 0 ? "" : Math.abs(value).toString(RADIX[kind]);
  const body = digits.padStart((precision ?? 0) - prefix.length, "0");
  return letter === "X" ? [prefix.toUpperCase(), body.toUpperCase()] : [prefix, body];
}

function realParts({ flags, precision, size, letter }: Conversion, args: FormatArguments): Parts {
  const value = args.real(size);
  if (Number.isNaN(value)) return ["+", "NAN"];
  if (!Number.isFinite(value)) return [value < 0 ? "-" : "+", "INF"];
  return [signOf(value < 0, flags), formatReal(Math.abs(value), letter, precision ?? 6, flags.includes("#"))];
}

function pointerText(size: string, args: FormatArguments): string {
  const hex = (word: number): string => unsigned(word).toString(16).toUpperCase().padStart(4, "0");
  const value = args.integer(size === "F" ? "l" : "");
  return size === "F" ? `${hex(value >> 16)}:${hex(value)}` : hex(value);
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
  return pad(prefix + (zeros ? body.padStart(width - prefix.length, "0") : body));
}

/** After a conversion that it does not know, Turbo C prints the rest as it stands. It ignores a negative width. */
export function format(pattern: string, args: FormatArguments): string {
  const amount = (digits: string): number => int(digits === "*" ? args.integer("") : Number(digits));
  let [output, at] = ["", 0];
  for (let percent = pattern.indexOf("%"); percent >= 0; percent = pattern.indexOf("%", at)) {
    CONVERSION.lastIndex = percent;
    const match = CONVERSION.exec(pattern);
    if (!match) break;
    output += pattern.slice(at, percent);
    at = percent + match[0].length;
    const [, flags, widthDigits, precisionDigits, sizes, letter] = match;
    if (letter === undefined) output += "%";
    else if (letter === "n") args.store(output.length, sizes);
    else {
      const width = amount(widthDigits);
      const given = precisionDigits === undefined ? -1 : amount(precisionDigits);
      const precision = given < 0 ? undefined : given;
      output += convert({ flags, precision, size: sizes.slice(-1), letter }, Math.max(width, 0), args);
    }
  }
  return output + pattern.slice(at);
}
