/** `stdlib.h` */

import { formatReal, formatSignificant } from "../../turboc/io/format-real.ts";
import { rules } from "../../turboc/process.ts";
import { RAND_MAX, rand, random, randomize, srand } from "../../turboc/stdlib.ts";
import { storePointer } from "../arguments.ts";
import { DIVISION_BY_ZERO } from "../faults.ts";
import { STATIC_STRUCT } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { INT, type IntegerScalar, LONG } from "../scalars.ts";
import { type Group, staticText } from "./binding.ts";
import { REAL_PREFIX } from "./math.ts";
import { sorting } from "./sorting.ts";

const MAX_DIGITS = 18;

function radixOf(digits: string, base: number): number {
  if (base !== 0) return base;
  return digits.startsWith("0") ? 8 : 10;
}

/** The number at the start of the text, modulo 2³² or held at `most`, and how many characters it takes. */
function parseInteger(text: string, base: number, most = Number.POSITIVE_INFINITY): { value: number; length: number } {
  const [lead, sign] = /^\s*([-+]?)/.exec(text) ?? [""];
  const digits = text.slice(lead.length);
  const hasPrefix = (base === 0 || base === 16) && /^0x[\da-f]/i.test(digits);
  const radix = hasPrefix ? 16 : radixOf(digits, base);
  const start = lead.length + (hasPrefix ? 2 : 0);
  let value = 0;
  let end = start;
  for (; Number.parseInt(text.charAt(end), 36) < radix; end++) {
    value = Math.min(value * radix + Number.parseInt(text[end], 36), most) % 2 ** 32;
  }
  return { value: sign === "-" ? -value : value, length: end === start ? 0 : end };
}

function strtol(address: number, end: number, base: number, most = 0x7fffffff): number {
  const { value, length } = parseInteger(memory().string(address), base, most);
  storePointer(end, address + length);
  return value;
}

function strtod(address: number, end: number): number {
  const [text] = REAL_PREFIX.exec(memory().string(address)) ?? [""];
  storePointer(end, address + text.length);
  return Number(text);
}

/** Only a decimal number has a sign; any other shows the bits under `mask`. */
function toText(mask: number): (value: number, buffer: number, radix: number) => number {
  return (value, buffer, radix) => {
    const shown = radix === 10 ? value : (value & mask) >>> 0;
    return memory().setString(buffer, radix >= 2 && radix <= 36 ? shown.toString(radix) : "");
  };
}

/** `ecvt` counts all digits, and `fcvt` those after the point. */
function digitsOf(fixed: boolean): (value: number, count: number, point: number, sign: number) => number {
  return (value, count, point, sign) => {
    const size = Number.isFinite(value) ? Math.abs(value) : Number.MAX_VALUE;
    const places = Math.min(Math.max(count, 0), MAX_DIGITS);
    const text = fixed ? formatReal(size, "f", places, true) : formatSignificant(size, places);
    const [mantissa, exponent = "0"] = text.split("e");
    const digits = mantissa.replace(".", "");
    const zeros = size === 0 ? 0 : digits.length - digits.replace(/^0+/, "").length;
    memory().store(point, INT, mantissa.indexOf(".") + Number(exponent) - zeros);
    memory().store(sign, INT, Number(value < 0));
    return staticText(digits.slice(zeros));
  };
}

/** In C the limit may be a `long` or a real. A remainder by more than `RAND_MAX` is the number itself. */
function randomBelow(limit: number): number {
  if (rules().random === "remainder") return Math.abs(limit) > RAND_MAX ? rand() : random(limit);
  const product = Number.isInteger(limit) ? Math.imul(rand(), limit) : rand() * limit;
  return Math.trunc(product / (RAND_MAX + 1));
}

function gcvt(value: number, digits: number, buffer: number): number {
  const size = Number.isFinite(value) ? Math.abs(value) : Number.MAX_VALUE;
  return memory().setString(buffer, (value < 0 ? "-" : "") + formatReal(size, "g", Math.max(digits, 0), false));
}

function division(type: IntegerScalar): (a: number, b: number) => number {
  return (a, b) => {
    if (b === 0) runtime().fault(DIVISION_BY_ZERO);
    memory().store(STATIC_STRUCT, type, a / b);
    memory().store(STATIC_STRUCT + type.size, type, a % b);
    return STATIC_STRUCT;
  };
}

const conversions: Group = {
  cost: 100,
  functions: {
    atoi: (text: string) => parseInteger(text, 10).value,
    atol: (text: string) => parseInteger(text, 10).value,
    itoa: toText(0xffff),
    ltoa: toText(-1),
    ultoa: toText(-1),
    ecvt: digitsOf(false),
    fcvt: digitsOf(true),
    gcvt,
    swab: (from: number, to: number, length: number) => {
      const bytes = memory().read(from, Math.max(0, length & ~1));
      memory().write(
        to,
        bytes.map((_, at) => bytes[at ^ 1]),
      );
    },
  },
};

const parsing: Group = {
  cost: 100,
  keepsAddresses: true,
  functions: {
    strtol,
    strtoul: (address: number, end: number, base: number) => strtol(address, end, base, 0xffffffff),
    strtod,
  },
};

const numbers: Group = {
  cost: 30,
  functions: {
    rand,
    srand,
    random: randomBelow,
    randomize,
    div: division(INT),
    ldiv: division(LONG),
    _rotl: (word: number, count: number) => (word * 0x10001) >>> (16 - (count & 15)),
    _rotr: (word: number, count: number) => (word * 0x10001) >>> (count & 15),
    _lrotl: (value: number, count: number) => (value << count) | (value >>> (32 - count)),
    _lrotr: (value: number, count: number) => (value >>> count) | (value << (32 - count)),
  },
};

export const STDLIB: readonly Group[] = [conversions, parsing, numbers, sorting];
