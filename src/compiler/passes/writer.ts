/** Gathers statements for the passes that break values up into them. */
import type { MemoryModel } from "../../runtime/model.ts";
import type { Block, Statement, Value } from "../form/code.ts";
import { evaluate, memory, plus, store, temporary } from "../form/make.ts";
import { INT8, INT16, INT32, isScalar } from "../form/value-types.ts";
import { copyBlock, isCopiedInLine } from "./memory.ts";

const PIECES = [INT32, INT16];

/** Whether no statement of the same line can change it. */
export function isStable(value: Value): boolean {
  switch (value.kind) {
    case "number":
    case "temporary":
    case "site":
    case "literal":
      return true;
    case "variable":
      return value.variable.kind === "function";
    case "machine":
      return value.name === "frame" || value.name.startsWith("arg");
    case "binary":
      return value.operator === "+" && value.left.kind === "machine" && isStable(value.left) && isStable(value.right);
    case "memory":
      return !isScalar(value.type) && isStable(value.address);
    default:
      return false;
  }
}

export class Writer {
  #statements: Statement[] = [];
  readonly #model: MemoryModel;

  constructor(model: MemoryModel) {
    this.#model = model;
  }

  add(statement: Statement): void {
    this.#statements.push(statement);
  }

  /** Gives what `write` adds as a block of its own. */
  aside(write: () => void): Block {
    const outer = this.#statements;
    this.#statements = [];
    write();
    const inner = this.#statements;
    this.#statements = outer;
    return inner;
  }

  /** Works the value out here and now, and gives what stands for it from then on. */
  hold(value: Value): Value {
    if (isStable(value)) return value;
    const held = temporary(value.type);
    this.add(store(held, value));
    return held;
  }

  /**
   * Gives each item's value, in the items' order. A value is worked out only where it is used, so if the statements of
   * a later item come between, which may change what it reads, it is held before them.
   */
  inTurn<Item>(items: readonly Item[], write: (item: Item) => Value): Value[] {
    const values: Value[] = [];
    let settled = 0;
    for (const item of items) {
      const start = this.#statements.length;
      const value = write(item);
      if (this.#statements.length > start) {
        const later = this.#statements.splice(start);
        for (; settled < values.length; settled++) values[settled] = this.hold(values[settled]);
        for (const statement of later) this.add(statement);
      }
      values.push(value);
    }
    return values;
  }

  /** Stores a scalar, or copies a block. */
  store(target: Value, value: Value): void {
    const { type } = target;
    if (target.kind !== "memory" || isScalar(type)) this.add(store(target, value));
    else if (target.view === "plain" && isCopiedInLine(type, this.#model)) this.#copy(target.address, value, type.size);
    else this.add(evaluate(copyBlock(target.address, value, type.size)));
  }

  #copy(address: Value, block: Value, size: number): void {
    const to = this.hold(address);
    const from = this.hold(block);
    for (let done = 0; done < size; ) {
      const piece = PIECES.find((each) => done + each.size <= size) ?? INT8;
      this.add(store(memory("plain", plus(to, done), piece), memory("plain", plus(from, done), piece)));
      done += piece.size;
    }
  }
}
