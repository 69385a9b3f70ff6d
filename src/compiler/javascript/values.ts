/** JavaScript for the values that the passes leave, and for stores. */
import { LOW_MEMORY_END, VIDEO } from "../../../bios/megabyte.ts";
import { DATA_SEGMENT, PARAGRAPH } from "../../runtime/layout.ts";
import type { Value, ValueOf } from "../form/code.ts";
import { BYTE_REGISTERS } from "../form/registers.ts";
import { formatOf, isScalar, isWhole, type ValueType } from "../form/value-types.ts";
import { isComparison } from "../form/walk.ts";
import type { Names, ViewName } from "./names.ts";
import { bare, converted, hex, numberCode, wrapped } from "./numbers.ts";

type Binary = ValueOf<"binary">;
type Memory = ValueOf<"memory">;

/** The low bits of what these give depend only on the low bits of their operands. */
const MODULAR: ReadonlySet<string> = new Set(["+", "-", "*", "&", "|", "^"]);

function hasLowBits(type: ValueType, bytes: number): boolean {
  return isWhole(type) && type.size >= bytes;
}

function argumentList(names: Names, args: readonly Value[]): string {
  return args.map((each) => bare(valueCode(names, each))).join(", ");
}

/** A product of two `long`s has more bits than a JavaScript number keeps, so it takes `Math.imul`. */
function modular(names: Names, { operator, left, right }: Binary, bytes: number): string {
  const a = lowBits(names, left, bytes);
  const b = lowBits(names, right, bytes);
  if (operator !== "*") return `(${a} ${operator} ${b})`;
  const shift = right.kind === "number" ? Math.log2(right.value) : Number.NaN;
  return Number.isInteger(shift) ? `(${a} << ${shift})` : `Math.imul(${bare(a)}, ${bare(b)})`;
}

/**
 * Code that is right in its lowest `bytes` bytes, for a user who throws the rest away. So `a + b + c` is brought into
 * range once, and not at all if it is stored in memory.
 */
function lowBits(names: Names, value: Value, bytes: number): string {
  if (!hasLowBits(value.type, bytes)) return valueCode(names, value);
  if (value.kind === "binary" && MODULAR.has(value.operator)) return modular(names, value, bytes);
  const isPassedOn = value.kind === "convert" && hasLowBits(value.operand.type, bytes);
  return isPassedOn ? lowBits(names, value.operand, bytes) : valueCode(names, value);
}

function shift({ operator, right, type }: Binary, a: string, b: string): string {
  // A `long` is shifted a bit at a time, so a count of 32 or more is not cut to five bits as the processor's is.
  const isSmall = right.kind === "number" && right.value >= 0 && right.value < 32;
  if (type.size === 4 && !isSmall) return `run.shiftLong(${bare(a)}, ${bare(b)}, ${operator === "<<"})`;
  return `(${a} ${operator === ">>" && type.unsigned ? ">>>" : operator} ${b})`;
}

function arithmetic(names: Names, binary: Binary): string {
  const { operator, type, faultsAt } = binary;
  if (isWhole(type) && MODULAR.has(operator)) return wrapped(modular(names, binary, type.size), type);
  const a = valueCode(names, binary.left);
  const b = valueCode(names, binary.right);
  if (operator === "<<" || operator === ">>") return wrapped(shift(binary, a, b), type);
  return wrapped(`(${a} ${operator} ${faultsAt ? `(${b} || run.divisionByZero(${names.site(faultsAt)}))` : b})`, type);
}

function isTruth(value: Value): boolean {
  return value.kind === "logical" || isComparison(value) || (value.kind === "unary" && value.operator === "!");
}

/** Code for a boolean: whether the value is not zero. */
export function conditionCode(names: Names, value: Value): string {
  if (value.kind === "unary" && value.operator === "!") return `!${conditionCode(names, value.operand)}`;
  if (value.kind === "logical") {
    return `(${conditionCode(names, value.left)} ${value.operator} ${conditionCode(names, value.right)})`;
  }
  if (isComparison(value)) {
    const operator = value.operator === "==" || value.operator === "!=" ? `${value.operator}=` : value.operator;
    return `(${valueCode(names, value.left)} ${operator} ${valueCode(names, value.right)})`;
  }
  return value.type.kind === "boolean" ? valueCode(names, value) : `(${valueCode(names, value)} !== 0)`;
}

function conversion(names: Names, { operand, type }: ValueOf<"convert">): string {
  const isCut = isWhole(type) && isWhole(operand.type) && type.size < operand.type.size;
  if (isCut) return wrapped(lowBits(names, operand, type.size), type);
  return converted(valueCode(names, operand), operand.type, type);
}

/** The code that loads a scalar, or with `stored`, that stores one. A DataView must be told that the low byte is first. */
function through(names: Names, view: ViewName, address: string, type: ValueType, stored?: string): string {
  const order = view !== "far" && type.size > 1 ? ", true" : "";
  const method = `${names.view(view)}.${stored === undefined ? "get" : "set"}${formatOf(type)}`;
  return `${method}(${bare(address)}${stored === undefined ? "" : `, ${bare(stored)}`}${order})`;
}

function access(names: Names, { view, address, type }: Memory, stored?: string): string {
  if (view === "near") {
    const offset = address.kind === "number" ? hex(address.value) : `(${lowBits(names, address, 2)} & 0xffff)`;
    return through(names, "near", offset, type, stored);
  }
  const linear = valueCode(names, address);
  // A DataView knows no `long double`.
  if (view === "device" || type.size > 8) return through(names, "far", linear, type, stored);
  if (view === "plain") return through(names, "memory", linear, type, stored);
  // Nearly all far pointers lead to plain memory, and a call for each would double a program's time.
  const value = stored === undefined ? undefined : names.newTemporary();
  const at = names.newTemporary();
  const start = `${value ? `${value} = ${bare(stored ?? "")}, ` : ""}${at} = ${bare(linear)}`;
  const isPlain = `(${start}) >= ${hex(LOW_MEMORY_END)} && ${at} <= ${hex(VIDEO - type.size)}`;
  return `(${isPlain} ? ${through(names, "memory", at, type, value)} : ${through(names, "far", at, type, value)})`;
}

function loadCode(names: Names, place: Memory): string {
  const { type, bits, address } = place;
  if (!isScalar(type)) return valueCode(names, address);
  const word = access(names, place);
  if (!bits) return word;
  return `(${word} << ${32 - bits.shift - bits.width} ${type.unsigned ? ">>>" : ">>"} ${32 - bits.width})`;
}

/** SP is the offset of the function's own `sp`. Pointers to functions have the data segment, so CS is that. */
function registerCode({ model }: Names, name: string): string {
  if (name === "sp") return `(sp - ${hex(PARAGRAPH * model.stackSegment)})`;
  if (name === "ss") return hex(model.stackSegment);
  return name === "cs" ? hex(DATA_SEGMENT) : `cpu.${name}`;
}

export function valueCode(names: Names, value: Value): string {
  if (isTruth(value)) {
    const condition = conditionCode(names, value);
    return value.type.kind === "boolean" ? condition : `(${condition} ? 1 : 0)`;
  }
  switch (value.kind) {
    case "number":
      return numberCode(value.value);
    case "variable":
      return names.local(value.variable);
    case "temporary":
      return names.temporary(value);
    case "machine":
      return names.machine(value.name);
    case "memory":
      return loadCode(names, value);
    case "register":
      return wrapped(registerCode(names, value.name), value.type);
    case "convert":
      return conversion(names, value);
    case "unary":
      return wrapped(`(${value.operator}${valueCode(names, value.operand)})`, value.type);
    case "binary":
      return arithmetic(names, value);
    case "conditional":
      return `(${conditionCode(names, value.test)} ? ${valueCode(names, value.yes)} : ${valueCode(names, value.no)})`;
    case "comma":
      // The inner brackets are for where it stands bare among arguments.
      return `((${valueCode(names, value.left)}, ${valueCode(names, value.right)}))`;
    case "runtime":
      return `${value.name}(${argumentList(names, value.args)})`;
    case "enter":
      return names.call(value.entry, argumentList(names, value.args));
    case "site":
      return names.site(value.at);
    case "literal":
      return JSON.stringify(value.value);
    case "list":
      return value.isLazy ? `(() => [${argumentList(names, value.items)}])` : `[${argumentList(names, value.items)}]`;
    default:
      throw new Error(`The passes left a value of the kind "${value.kind}".`);
  }
}

function storeInMemory(names: Names, target: Memory, value: Value): string {
  const code = lowBits(names, value, target.type.size);
  if (!target.bits) return access(names, target, code);
  const { shift, width } = target.bits;
  const mask = ((1 << width) - 1) << shift;
  return access(names, target, `((${access(names, target)} & ${~mask}) | (${code} << ${shift} & ${mask}))`);
}

/** A program cannot change CS or SS. */
function storeInRegister(names: Names, name: string, value: Value): string {
  const code = lowBits(names, value, BYTE_REGISTERS.includes(name) ? 1 : 2);
  if (name === "sp") return `run.sp = sp = ${hex(PARAGRAPH * names.model.stackSegment)} + (${code} & 0xffff)`;
  if (name === "cs" || name === "ss") return code;
  return `cpu.${name} = ${code} & ${BYTE_REGISTERS.includes(name) ? "0xff" : "0xffff"}`;
}

/** Without its semicolon. */
export function storeCode(names: Names, target: Value, value: Value): string {
  if (target.kind === "memory") return storeInMemory(names, target, value);
  if (target.kind === "register") return storeInRegister(names, target.name, value);
  const code = bare(valueCode(names, value));
  return `${valueCode(names, target)} = ${code}`;
}
