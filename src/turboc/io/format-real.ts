/**
 * `printf`'s %f, %e and %g. Turbo C 2.0 is older than the C standard, and differs from it:
 *
 *   %e  the precision counts all digits, not those after the point
 *   %f  the last digit is lost when rounding carries: 99.96 by %.1f is "100", and 9.6 by %.0f is "1"
 *   %g  one more digit fits before the point, and a precision of 0 gives an exponent
 */
import { rules } from "../process.ts";

const MAX_SIGNIFICANT = 18;
const MAX_DIGITS = 40;
/** %g gives an exponent to a number below 0.0001. */
const LOWEST_POINT = -3;

/** The number is 0.`digits` × 10 ^ `point`. */
interface Decimal {
  digits: string;
  point: number;
  /** Whether rounding made it a digit longer, as from 9.996 to 10.00. */
  carried: boolean;
}

function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}

function decimalPoint(value: number): number {
  return value === 0 ? 1 : Number(value.toExponential().split("e")[1]) + 1;
}

function timesPowerOfTen(value: number, power: number): number {
  if (power > 300) return timesPowerOfTen(value * 1e300, power - 300);
  return power < 0 ? value / Number(`1e${-power}`) : value * Number(`1e${power}`);
}

/** Rounds to `count` significant digits, which may be none or fewer. */
function toDecimal(value: number, count: number): Decimal {
  const point = decimalPoint(value);
  const exact = Math.min(count, MAX_SIGNIFICANT);
  const rounded = roundHalfEven(timesPowerOfTen(value, exact - point));
  if (rounded === 0) return { digits: "0".repeat(Math.max(count, 1)), point: 1, carried: false };
  const digits = String(rounded);
  const carried = digits.length > exact;
  return { digits: digits.padEnd(count, "0").slice(0, Math.max(count, 1)), point: point + Number(carried), carried };
}

function withoutLastZeros(decimal: Decimal): Decimal {
  return { ...decimal, digits: decimal.digits.replace(/(?<=.)0+$/, "") };
}

function exponential({ digits, point }: Decimal, letter: string, keepPoint = false): string {
  const exponent = `${point < 1 ? "-" : "+"}${String(Math.abs(point - 1)).padStart(2, "0")}`;
  return `${digits[0]}${digits.length > 1 || keepPoint ? "." : ""}${digits.slice(1)}${letter}${exponent}`;
}

function positional({ digits, point }: Decimal, decimals: number, keepPoint: boolean): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const fraction = ("0".repeat(Math.max(0, -point)) + digits.slice(Math.max(0, point))).padEnd(decimals, "0");
  return decimals > 0 || keepPoint ? `${whole}.${fraction.slice(0, decimals)}` : whole;
}

function fixed(value: number, precision: number, alternate: boolean): string {
  const point = decimalPoint(value);
  if (point > MAX_DIGITS) return exponential(toDecimal(value, MAX_DIGITS), "e");
  const decimals = Math.min(precision, MAX_DIGITS - Math.max(point, 0));
  const decimal = toDecimal(value, point + decimals);
  const losesDigit = decimal.carried && point + decimals > 0 && rules().realFormat === "early";
  if (!losesDigit) return positional(decimal, decimals, alternate);
  return positional(decimal, decimals, false).slice(0, -1).replace(/\.$/, "");
}

function earlyGeneral(value: number, count: number, alternate: boolean, letter: string): string {
  const rounded = toDecimal(value, count);
  const decimal = alternate ? rounded : withoutLastZeros(rounded);
  const { point } = decimal;
  if (point < LOWEST_POINT || point > count + 1) return exponential(decimal, letter);
  const decimals = decimal.digits.length - point + (alternate && point < 0 ? 1 : 0);
  return positional(decimal, decimals, alternate && point <= count);
}

function early(value: number, isGeneral: boolean, precision: number, alternate: boolean, letter: string): string {
  const count = Math.min(precision || decimalPoint(value), MAX_DIGITS);
  if (isGeneral && precision > 0) return earlyGeneral(value, count, alternate, letter);
  const decimal = toDecimal(value, count);
  return exponential(isGeneral ? withoutLastZeros(decimal) : decimal, letter);
}

function standard(value: number, isGeneral: boolean, precision: number, alternate: boolean, letter: string): string {
  const count = Math.min(isGeneral ? precision || 1 : precision + 1, MAX_DIGITS);
  const rounded = toDecimal(value, count);
  if (!isGeneral) return exponential(rounded, letter, alternate);
  const decimal = alternate ? rounded : withoutLastZeros(rounded);
  if (decimal.point < LOWEST_POINT || decimal.point > count) return exponential(decimal, letter, alternate);
  return positional(decimal, decimal.digits.length - decimal.point, alternate);
}

/** The digits of a number that is not negative. */
export function formatReal(value: number, conversion: string, precision: number, alternate: boolean): string {
  if (conversion === "f") return fixed(value, precision, alternate);
  const letter = conversion === conversion.toUpperCase() ? "E" : "e";
  const isGeneral = conversion.toLowerCase() === "g";
  const style = rules().realFormat === "early" ? early : standard;
  return style(value, isGeneral, precision, alternate, letter);
}

/** The number with an exponent and `count` significant digits, in either dialect. */
export function formatSignificant(value: number, count: number): string {
  return early(value, false, count, true, "e");
}
