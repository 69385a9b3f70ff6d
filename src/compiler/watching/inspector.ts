/** Shows variables as a debugger does. Looking changes nothing, and takes no machine time. */
import { toUnicode } from "../../../bios/codepage.ts";
import type { Variable } from "../../program/probe.ts";
import { DATA, SEGMENT_BYTES } from "../../runtime/layout.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { readScalar } from "../../runtime/scalars.ts";
import { type Bits, bitsOf, isScalar, type ScalarType, sizeOf, type Type, typeName } from "../types.ts";

/** How much is shown: of one array, of one variable in all, of a list of variables in all, and of a string. */
const MAX_ELEMENTS = 100;
const MAX_PARTS = 600;
export const MAX_VARIABLES = 300;
const MAX_ALL_PARTS = 4000;
const MAX_TEXT = 80;

function isChar(type: Type): boolean {
  return type.kind === "integer" && type.size === 1;
}

function hex(word: number): string {
  return word.toString(16).toUpperCase().padStart(4, "0");
}

export class Inspector {
  readonly #run: Runtime;
  #allParts = MAX_ALL_PARTS;
  #parts = 0;

  constructor(run: Runtime) {
    this.#run = run;
  }

  /** The string at an offset in the data segment. */
  text(offset: number, limit: number = MAX_TEXT): string {
    const bytes = this.#run.memory.bytes.subarray(DATA + offset, DATA + offset + Math.min(limit, MAX_TEXT));
    return toUnicode(bytes.subarray(0, bytes.includes(0) ? bytes.indexOf(0) : undefined), this.#run.machine.codePage);
  }

  load(offset: number, type: ScalarType): number {
    return offset < SEGMENT_BYTES ? readScalar(this.#run.memory.dataSegment, offset, bitsOf(type)) : 0;
  }

  scalar(name: string, type: ScalarType, value: number): Variable {
    return { name, type: typeName(type), value: this.#show(type, value) };
  }

  variable(name: string, type: Type, offset: number): Variable {
    this.#parts = Math.min(MAX_PARTS, this.#allParts);
    return this.#object(name, type, offset);
  }

  #show(type: ScalarType, value: number): string {
    if (type.kind === "real") return String(type.size === 4 ? Number(value.toPrecision(7)) : value);
    if (type.kind === "integer")
      return isChar(type) && value >= 0x20 && value < 0x7f ? `${value} '${String.fromCharCode(value)}'` : String(value);
    if (value === 0) return "NULL";
    if (type.size === 4) return `${hex(value >>> 16)}:${hex(value & 0xffff)}`;
    return isChar(type.to) ? `${hex(value)} "${this.text(value)}"` : hex(value);
  }

  #object(name: string, type: Type, offset: number, bits?: Bits): Variable {
    this.#parts--;
    this.#allParts--;
    if (isScalar(type)) {
      const word = this.load(offset, type);
      if (!bits) return this.scalar(name, type, word);
      const [top, spare] = [word << (32 - bits.shift - bits.width), 32 - bits.width];
      return this.scalar(name, type, type.kind === "integer" && type.unsigned ? top >>> spare : top >> spare);
    }
    const members: Variable[] = [];
    let count = 0;
    if (type.kind === "array") {
      count = type.length ?? 0;
      for (let at = 0; at < Math.min(count, MAX_ELEMENTS) && this.#parts > 0; at++) {
        members.push(this.#object(`[${at}]`, type.of, offset + at * sizeOf(type.of)));
      }
    } else if (type.kind === "struct") {
      for (const each of type.members?.values() ?? []) {
        count++;
        if (this.#parts > 0) members.push(this.#object(each.name, each.type, offset + each.offset, each.bits));
      }
    }
    if (members.length < count) members.push({ name: "…", type: "", value: `+${count - members.length}` });
    const value = type.kind === "array" && isChar(type.of) ? `"${this.text(offset, count)}"` : "";
    return { name, type: typeName(type), value, members };
  }
}
