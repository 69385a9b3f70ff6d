/**
 * Real constants as Turbo C folds them: with the coprocessor's 64 binary digits, where a `double` has 53. The extra
 * digits show once the result is cut to an integer. The `double` nearest 7.8 is a little less, so `10 * 7.8` gives 77.
 */

/** A fraction whose `bottom` is positive. */
export interface Extended {
  readonly top: bigint;
  readonly bottom: bigint;
}

const DIGITS = 64;
/** Numbers beyond these are folded as doubles, which keeps the fractions short. */
const SMALLEST = 1e-100;
const LARGEST = 1e100;
const MOST_DECIMAL_DIGITS = 40;

export function isInRange(value: number): boolean {
  return value === 0 || (Math.abs(value) >= SMALLEST && Math.abs(value) <= LARGEST);
}

function binaryDigits(value: bigint): number {
  return value.toString(2).length;
}

function timesPowerOfTwo({ top, bottom }: Extended, power: number): Extended {
  return power >= 0 ? { top: top << BigInt(power), bottom } : { top, bottom: bottom << BigInt(-power) };
}

export function negated({ top, bottom }: Extended): Extended {
  return { top: -top, bottom };
}

/** A tie goes to the even neighbour. */
function nearestInteger({ top, bottom }: Extended): bigint {
  const whole = top / bottom;
  const twiceTheRest = 2n * (top % bottom);
  const goesUp = twiceTheRest > bottom || (twiceTheRest === bottom && whole % 2n === 1n);
  return goesUp ? whole + 1n : whole;
}

function rounded(exact: Extended): Extended {
  if (exact.top < 0n) return negated(rounded(negated(exact)));
  let power = DIGITS - binaryDigits(exact.top) + binaryDigits(exact.bottom);
  const trial = timesPowerOfTwo(exact, power);
  if (binaryDigits(trial.top / trial.bottom) > DIGITS) power--;
  return timesPowerOfTwo({ top: nearestInteger(timesPowerOfTwo(exact, power)), bottom: 1n }, -power);
}

export function fromDouble(value: number): Extended {
  let power = 0;
  while (!Number.isInteger(value * 2 ** power)) power++;
  return timesPowerOfTwo({ top: BigInt(value * 2 ** power), bottom: 1n }, -power);
}

/** Takes a literal in lower case and without its suffix, such as "7.8" or "1e-3". */
export function fromDecimal(text: string): Extended | undefined {
  const [digits, exponent = "0"] = text.split("e");
  const [whole, decimals = ""] = digits.split(".");
  const value = Number(text);
  if (value === 0 || !isInRange(value) || digits.length > MOST_DECIMAL_DIGITS) return undefined;
  const top = BigInt(whole + decimals);
  const power = Number(exponent) - decimals.length;
  const scale = 10n ** BigInt(Math.abs(power));
  return rounded(power < 0 ? { top, bottom: scale } : { top: top * scale, bottom: 1n });
}

export function toDouble({ top, bottom }: Extended): number {
  return Number(top) / Number(bottom);
}

export function wholePart({ top, bottom }: Extended): number {
  return Number(top / bottom);
}

/** `operator` is one of + - * /, and a divisor is not zero. */
export function calculate(operator: string, a: Extended, b: Extended): Extended {
  if (operator === "-") return calculate("+", a, negated(b));
  if (operator === "+") return rounded({ top: a.top * b.bottom + b.top * a.bottom, bottom: a.bottom * b.bottom });
  if (operator === "*") return rounded({ top: a.top * b.top, bottom: a.bottom * b.bottom });
  const sign = b.top < 0n ? -1n : 1n;
  return rounded({ top: sign * a.top * b.bottom, bottom: sign * a.bottom * b.top });
}
