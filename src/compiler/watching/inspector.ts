/** Shows variables as a debugger does. Looking changes nothing, and takes no machine time. Addresses here are linear. */
import { toUnicode } from "../../../bios/codepage.ts";
import type { Variable } from "../../program/probe.ts";
import { linear, widen } from "../../runtime/pointers.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { readScalar } from "../../runtime/scalars.ts";
import {
  type Bits,
  bitsOf,
  isScalar,
  type PointerType,
  type ScalarType,
  sizeOf,
  type Type,
  typeName,
} from "../types.ts";

/** How much is shown: of one array, of one variable in all, of a list of variables in all, and of a string. */
const MAX_ELEMENTS = 100;
const MAX_PARTS = 600;
export const MAX_VARIABLES = 300;
const MAX_ALL_PARTS = 4000;
const MAX_TEXT = 80;
const FLOAT_DIGITS = 7;

function isChar(type: Type): boolean {
  return type.kind === "integer" && type.size === 1;
}

function hex(word: number): string {
  return word.toString(16).toUpperCase().padStart(4, "0");
}

function fieldOf(word: number, { shift, width }: Bits, type: Type): number {
  const atTop = word << (32 - shift - width);
  return type.kind === "integer" && type.unsigned ? atTop >>> (32 - width) : atTop >> (32 - width);
}

export class Inspector {
  readonly #run: Runtime;
  #allParts = MAX_ALL_PARTS;
  #parts = 0;

  constructor(run: Runtime) {
    this.#run = run;
  }

  /** The string that a `char *` points to. Undefined for any other pointer, and for one to a device, which would notice. */
  textThrough({ to, size }: PointerType, pointer: number): string | undefined {
    const address = linear(size === 2 ? widen(pointer) : pointer);
    return isChar(to) && this.#run.pc.memory.isPlain(address, 1) ? this.#text(address, MAX_TEXT) : undefined;
  }

  load(address: number, type: ScalarType): number {
    return readScalar(this.#run.memory.view, address, bitsOf(type));
  }

  scalar(name: string, type: ScalarType, value: number): Variable {
    return { name, type: typeName(type), value: this.#show(type, value) };
  }

  variable(name: string, type: Type, address: number): Variable {
    this.#parts = Math.min(MAX_PARTS, this.#allParts);
    return this.#object(name, type, address);
  }

  #text(address: number, limit: number): string {
    const bytes = this.#run.pc.memory.bytes.subarray(address, address + Math.min(limit, MAX_TEXT));
    const end = bytes.includes(0) ? bytes.indexOf(0) : bytes.length;
    return toUnicode(bytes.subarray(0, end), this.#run.machine);
  }

  #show(type: ScalarType, value: number): string {
    if (type.kind === "real") return String(type.size === 4 ? Number(value.toPrecision(FLOAT_DIGITS)) : value);
    if (type.kind === "integer") {
      const isPrintable = isChar(type) && value >= 0x20 && value < 0x7f;
      return isPrintable ? `${value} '${String.fromCharCode(value)}'` : String(value);
    }
    if (value === 0) return "NULL";
    const bits = type.size === 4 ? `${hex(value >>> 16)}:${hex(value & 0xffff)}` : hex(value);
    const text = this.textThrough(type, value);
    return text === undefined ? bits : `${bits} "${text}"`;
  }

  #object(name: string, type: Type, address: number, bits?: Bits): Variable {
    this.#parts--;
    this.#allParts--;
    if (isScalar(type)) {
      const word = this.load(address, type);
      return this.scalar(name, type, bits ? fieldOf(word, bits, type) : word);
    }
    const members: Variable[] = [];
    let count = 0;
    if (type.kind === "array") {
      count = type.length ?? 0;
      for (let at = 0; at < Math.min(count, MAX_ELEMENTS) && this.#parts > 0; at++) {
        members.push(this.#object(`[${at}]`, type.of, address + at * sizeOf(type.of)));
      }
    } else if (type.kind === "struct") {
      for (const each of type.members?.values() ?? []) {
        count++;
        if (this.#parts > 0) members.push(this.#object(each.name, each.type, address + each.offset, each.bits));
      }
    }
    if (members.length < count) members.push({ name: "…", type: "", value: `+${count - members.length}` });
    const value = type.kind === "array" && isChar(type.of) ? `"${this.#text(address, count)}"` : "";
    return { name, type: typeName(type), value, members };
  }
}
