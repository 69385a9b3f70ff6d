/** Holds the arguments of `printf`, `scanf` and their kin to the format. */
import { fromBytes } from "../../../bios/codepage.ts";
import type { Token } from "../lexer.ts";
import {
  CHAR,
  DOUBLE,
  elementOf,
  FLOAT,
  INT,
  LONG,
  LONG_DOUBLE,
  pointerTo,
  promoted,
  sizeOf,
  type Type,
  typeName,
  VOID,
} from "../types.ts";
import type { Findings } from "./findings.ts";

interface Argument {
  readonly token: Token;
  readonly type: Type;
}

/** What one of a format's conversions takes. */
interface Wanted {
  readonly written: string;
  readonly type: Type;
}

const PRINTED = /%[-+ #0]*(\*|\d*)(?:\.(\*|\d*))?[FN]?([hlL]?)(.)/g;
const SCANNED = /%(\*?)\d*[FN]?([hlL]?)(\[\^?.[^\]]*\]|.)/g;

function printedType(size: string, letter: string): Type | undefined {
  if ("diouxXc".includes(letter)) return size === "l" && letter !== "c" ? LONG : INT;
  if ("feEgG".includes(letter)) return size === "L" ? LONG_DOUBLE : DOUBLE;
  if (letter === "s") return pointerTo(CHAR);
  return "pn".includes(letter) ? pointerTo(VOID) : undefined;
}

function scannedType(size: string, letter: string): Type | undefined {
  if ("diouxXn".includes(letter)) return size === "l" ? LONG : INT;
  if ("DIOU".includes(letter)) return LONG;
  if ("feEgG".includes(letter)) return { l: DOUBLE, L: LONG_DOUBLE }[size] ?? FLOAT;
  if (letter === "p") return VOID;
  return "sc[".includes(letter[0]) ? CHAR : undefined;
}

/** Undefined if the format has a conversion that is not known, after which nothing can be said. */
function wantedBy(format: string, isScanning: boolean): Wanted[] | undefined {
  const wanted: Wanted[] = [];
  for (const [written, ...parts] of format.matchAll(isScanning ? SCANNED : PRINTED)) {
    const [size, letter] = parts.slice(-2);
    const stars = parts.slice(0, -2).filter((part) => part === "*");
    if (letter === "%" || (isScanning && stars.length > 0)) continue;
    const type = isScanning ? scannedType(size, letter) : printedType(size, letter);
    if (!type) return undefined;
    wanted.push(...stars.map(() => ({ written, type: INT })), { written, type: isScanning ? pointerTo(type) : type });
  }
  return wanted;
}

/** The sign does not matter, and `&name` does as well as `name` for an array. */
function fits(given: Type, wanted: Type): boolean {
  if (given.kind !== "pointer" || wanted.kind !== "pointer") {
    return given.kind === wanted.kind && sizeOf(promoted(given)) === sizeOf(wanted);
  }
  const target = elementOf(given.to);
  if (target.kind === "void" || wanted.to.kind === "void") return true;
  return target.kind === wanted.to.kind && sizeOf(target) === sizeOf(wanted.to);
}

export function checkFormat(
  findings: Findings,
  name: string,
  format: { token: Token; bytes: readonly number[] },
  args: readonly Argument[],
): void {
  const isScanning = name.endsWith("scanf");
  const wanted = wantedBy(fromBytes(format.bytes), isScanning);
  if (!wanted) return;
  if (wanted.length !== args.length) findings.warn(format.token, "format-count", wanted.length, args.length);
  for (const [at, { written, type }] of wanted.slice(0, args.length).entries()) {
    const { token, type: given } = args[at];
    if (isScanning && given.kind !== "pointer") findings.warn(token, "scanf-address", name, typeName(given));
    else if (!fits(given, type)) findings.warn(token, "format-type", written, typeName(type), typeName(given));
  }
}
