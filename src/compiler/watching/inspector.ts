/** Shows values as a debugger does. Only what is open is read, so a list that points back to itself is no trouble. */
import type { Variable } from "../../program/inspection.ts";
import { classOf } from "../symbols/classes.ts";
import { type IntegerType, isScalar, type PointerType, type ScalarType, sameType, sizeOf, typeName } from "../types.ts";
import type { DebugInfo } from "./debug-info.ts";
import { type Part, Parts } from "./parts.ts";
import { type Item, isChar, type Reader } from "./reader.ts";

/** The summary of an array or an object takes no further part once it has this many characters. */
const SUMMARY = 60;
const FLOAT_DIGITS = 7;
const ESCAPES: Readonly<Record<number, string>> = { 0: "\\0", 8: "\\b", 9: "\\t", 10: "\\n", 13: "\\r" };

function hex(word: number): string {
  return word.toString(16).toUpperCase().padStart(4, "0");
}

function quoted(text: string): string {
  return JSON.stringify(text);
}

function showInteger(type: IntegerType, value: number): string {
  const { variety } = type;
  if (variety === "bool" && value <= 1) return String(value === 1);
  if (typeof variety === "object" && variety.constants.has(value)) return `${value} ${variety.constants.get(value)}`;
  if (!isChar(type)) return String(value);
  const isPrintable = value >= 0x20 && value < 0x7f;
  const character = isPrintable ? String.fromCharCode(value) : ESCAPES[value];
  return character ? `${value} '${character}'` : String(value);
}

export class Inspector {
  readonly #reader: Reader;
  readonly #debug: DebugInfo;
  readonly #parts: Parts;
  readonly #open: ReadonlySet<string>;
  /** The memory as it was at the stop before. */
  readonly #before: Reader | undefined;

  constructor(reader: Reader, debug: DebugInfo, open: readonly string[], before: Reader | undefined) {
    this.#reader = reader;
    this.#debug = debug;
    this.#parts = new Parts(reader, debug);
    this.#open = new Set(open);
    this.#before = before;
  }

  /** `earlier` is the same thing at the stop before, if it was there. */
  variable(path: string, given: Part, earlier: Item | undefined): Variable {
    const item = this.#parts.followed(given);
    const parts = this.#parts.of(item);
    const isOpen = parts.length > 0 && this.#open.has(path);
    const member = (part: Part): Variable => this.variable(`${path}/${part.name}`, part, earlier && part);
    return {
      path,
      name: item.name,
      type: typeName(given.type),
      value: this.summary(item),
      changed: earlier !== undefined && this.#differs(item, item === given ? earlier : item),
      opens: parts.length > 0,
      members: isOpen ? parts.map(member) : undefined,
    };
  }

  summary(given: Part, room: number = SUMMARY): string {
    const item = this.#parts.followed(given);
    const { type } = item;
    if (isScalar(type)) return this.#scalar(item, type);
    if (type.kind === "array" && isChar(type.of)) return quoted(this.#reader.text(item.address, sizeOf(type)));
    const texts: string[] = [];
    let left = room;
    for (const part of this.#parts.of(item)) {
      if (left <= 0) return `{${[...texts, "…"].join(", ")}}`;
      const label = type.kind === "array" ? "" : `${part.name} = `;
      const text = label + this.summary(part, left - label.length - 1);
      texts.push(text);
      left -= text.length + 2;
    }
    return `{${texts.join(", ")}}`;
  }

  #scalar(item: Item, type: ScalarType): string {
    const value = this.#reader.valueOf(item, type);
    if (type.kind === "integer") return showInteger(type, value);
    if (type.kind === "pointer") return this.#pointer(item, type, value);
    const isFloat = type.size === 4 || type.countsAsFloat;
    return String(isFloat ? Number(value.toPrecision(FLOAT_DIGITS)) : value);
  }

  /** The address, and then the string, the function or the kind of object that is there. */
  #pointer(item: Item, type: PointerType, value: number): string {
    if (value === 0) return "NULL";
    const offset = value & 0xffff;
    const address = type.size === 4 ? `${hex(value >>> 16)}:${hex(offset)}` : hex(offset);
    if (type.to.kind === "function") return this.#debug.linked.functions[offset - 1]?.global.name ?? address;
    const text = this.#reader.textThrough(type, value);
    if (text !== undefined) return `${address} ${quoted(text)}`;
    const actual = this.#parts.target(item, type)?.type ?? type.to;
    return classOf(actual) && !sameType(actual, type.to) ? `${address} (${typeName(actual)})` : address;
  }

  #differs(item: Item, earlier: Item): boolean {
    const before = this.#before;
    const { type } = item;
    if (!before) return false;
    if (isScalar(type)) return !Object.is(this.#reader.valueOf(item, type), before.valueOf(earlier, type));
    const old = before.bytesAt(earlier.address, sizeOf(type));
    return this.#reader.bytesAt(item.address, sizeOf(type)).some((byte, at) => byte !== old[at]);
  }
}
