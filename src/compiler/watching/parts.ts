/** What an item opens into: an array's elements, an object's bases and members, or what a pointer points to. */
import { linear } from "../../runtime/pointers.ts";
import { type Class, classOf, type Field } from "../symbols/classes.ts";
import type { Entity } from "../tree/ast.ts";
import { type ArrayType, INT, isReference, type PointerType, pointerTo, sizeOf, VOID } from "../types.ts";
import type { DebugInfo } from "./debug-info.ts";
import { type Item, isReadable, type Reader, targetOf } from "./reader.ts";

/** A longer array opens into ranges of this many elements, or of this many ranges. */
const RANGE = 100;

/** A range of an array counts from the index of its first element. */
export interface Part extends Item {
  readonly firstIndex?: number;
}

function elementsOf({ address, firstIndex = 0 }: Part, { of, length = 0 }: ArrayType): Part[] {
  let stride = 1;
  while (stride * RANGE < length) stride *= RANGE;
  return Array.from({ length: Math.ceil(length / stride) }, (_, at) => {
    const first = firstIndex + at * stride;
    const start = address + at * stride * sizeOf(of);
    if (stride === 1) return { name: `[${first}]`, type: of, address: start };
    const count = Math.min(stride, length - at * stride);
    const type: ArrayType = { kind: "array", of, length: count };
    return { name: `[${first}…${first + count - 1}]`, type, address: start, firstIndex: first };
  });
}

/** The members of an anonymous union count as members of the class around it. */
function fieldsAt(address: number, fields: readonly Field[]): Item[] {
  return fields.flatMap(({ name, type, offset, bits }) => {
    if (name !== "") return [{ name, type, address: address + offset, bits }];
    return fieldsAt(address + offset, classOf(type)?.fields ?? []);
  });
}

export class Parts {
  readonly #reader: Reader;
  readonly #debug: DebugInfo;

  constructor(reader: Reader, debug: DebugInfo) {
    this.#reader = reader;
    this.#debug = debug;
  }

  of(item: Part): Part[] {
    const { type } = item;
    if (type.kind === "array") return elementsOf(item, type);
    const owner = classOf(type);
    if (owner) return [...this.#basesOf(item, owner), ...fieldsAt(item.address, owner.fields)];
    const target = type.kind === "pointer" ? this.target(item, type) : undefined;
    if (!target) return [];
    return target.type.kind === "struct" ? this.of(target) : [target];
  }

  /** A reference stands for its object. Anything else is itself, and so is a reference that is not yet bound. */
  followed(item: Part): Part {
    const target = isReference(item.type) ? this.target(item, item.type) : undefined;
    return target ? { ...target, name: item.name } : item;
  }

  /** What a pointer points to, if that can be read. An object with virtual functions is given as what it really is. */
  target(item: Item, type: PointerType): Item | undefined {
    const address = targetOf(type, this.#reader.valueOf(item, type));
    const size = sizeOf(type.to);
    if (size === 0 || !isReadable(address, size)) return undefined;
    const target = { name: `*${item.name}`, type: type.to, address };
    const tablePointer = classOf(type.to)?.tablePointer;
    const table = tablePointer === undefined ? undefined : this.#tableAt(address + tablePointer);
    const start = address - (table?.offset ?? 0);
    return table && isReadable(start, table.whole.size) ? { ...target, type: table.whole, address: start } : target;
  }

  #tableAt(address: number): Entity["tableOf"] {
    const { linked, statics } = this.#debug;
    const type = pointerTo(VOID, linked.model.data);
    const table = targetOf(type, this.#reader.load(address, type));
    return statics.find(({ entity, symbol }) => entity.tableOf && linear(symbol.pointer) === table)?.entity.tableOf;
  }

  /** In place of a virtual base there is a word that holds the distance to it. */
  #basesOf({ address }: Item, { bases }: Class): Item[] {
    const all = bases.map(({ type, offset, isVirtual }) => {
      const distance = isVirtual ? this.#reader.load(address + offset, INT) : 0;
      return { name: type.tag, type, address: address + offset + distance };
    });
    return all.filter((base) => isReadable(base.address, base.type.size));
  }
}
