/**
 * Replaces variables and pointers by loads and stores at addresses. A pointer is taken apart into its segment and its
 * offset, since the segment is often known before the program runs: that of any near pointer, and that of a variable.
 */
import { DATA_SEGMENT, PARAGRAPH } from "../../runtime/layout.ts";
import { linear } from "../../runtime/pointers.ts";
import type { Block, FunctionCode, Value, ValueOf, Variable, View } from "../form/code.ts";
import { FrameRoom } from "../form/frames.ts";
import { binary, convert, FRAME, inFrame, memory, number, register, runtime, site, temporary } from "../form/make.ts";
import { HOST, INT32, isScalar, NEAR, UINT16, type ValueType } from "../form/value-types.ts";
import { replaceStatements, withOperands, withValues } from "../form/walk.ts";
import type { Linked } from "../linker/linked.ts";
import type { PassContext } from "./context.ts";
import { addressFromPointer, copyBlock, isCopiedInLine } from "./memory.ts";

type Sum = ValueOf<"offset">;

interface Parts {
  /** A segment of plain memory, or else a far pointer that has the segment. */
  readonly segment: number | Value;
  /** Only its low word counts. */
  readonly offset: Value;
}

interface Address {
  readonly linear: Value;
  /** Whether it is sure to be plain memory, and no device. */
  readonly isPlain: boolean;
  /** Its offset, if it is sure to lie in the data segment. That spares each access a sum. */
  readonly nearOffset?: Value;
}

function linearOf({ segment, offset }: Parts): Value {
  const start = typeof segment === "number" ? number(PARAGRAPH * segment) : binary("<<", binary(">>>", segment, 16), 4);
  return binary("+", start, convert(offset, UINT16));
}

function scaled(index: Value, scale: number, type: ValueType): Value {
  return scale === 1 ? index : binary("*", index, scale, type);
}

/** `a[j + 1]` as `(a + 1)[j]`, whose first part the host lifts out of a loop. */
function withNumberFirst(sum: Sum): Sum {
  const { index } = sum;
  if (index.kind !== "binary" || index.operator !== "+") return sum;
  if (index.right.kind !== "number" || index.left.kind !== "variable") return sum;
  return { ...sum, pointer: { ...sum, index: index.right }, index: index.left };
}

class Resolver {
  readonly room: FrameRoom;
  readonly #linked: Linked;
  readonly #isChecked: boolean;
  /** What must be worked out before the address at hand, which uses it more than once. */
  #held: { held: Value; value: Value }[] = [];
  /** The pointer that checked mode has worked out already, and what stands for it. */
  readonly #known = new Map<Value, Value>();

  constructor({ frameSize }: FunctionCode, { linked }: PassContext) {
    this.room = new FrameRoom(frameSize);
    this.#linked = linked;
    this.#isChecked = linked.isChecked;
  }

  block(block: Block): Block {
    return replaceStatements(block, (statement) =>
      statement.kind === "store"
        ? { ...statement, value: this.#value(statement.value), target: this.#place(statement.target) }
        : withValues(statement, this.#value),
    );
  }

  readonly #value = (value: Value): Value => {
    switch (value.kind) {
      case "variable":
        return this.#place(value);
      case "deref":
        return this.#fetched(value);
      case "address":
      case "offset":
        return this.#withHeld(() => this.#pointer(value));
      case "assign":
        return { ...value, value: this.#value(value.value), target: this.#place(value.target) };
      case "unary":
        return value.operator === "linear" ? this.#linear(value.operand, value.type) : withOperands(value, this.#value);
      default:
        return withOperands(value, this.#value);
    }
  };

  #linear(pointer: Value, type: ValueType): Value {
    if (pointer.kind === "address") return this.#placeIn(pointer.variable, 0).linear;
    return runtime("pointers.linear", [this.#value(pointer)], type);
  }

  /** What can be stored to. */
  #place(target: Value): Value {
    if (target.kind === "deref") return this.#pointedTo(target);
    if (target.kind !== "variable") return withOperands(target, this.#value);
    const { variable, type } = target;
    if (variable.kind === "function" || (variable.kind === "local" && variable.register !== undefined)) return target;
    const name = variable.kind === "data" ? this.#linked.symbol(variable).register : undefined;
    if (name) return register(name, type);
    const [view, address] = this.#reach(this.#placeIn(variable, 0), type);
    return memory(view, address, type);
  }

  #pointedTo(object: ValueOf<"deref">): Value {
    let view: View = "device";
    const address = this.#withHeld(() => {
      const target = this.#isChecked ? this.#checkedTarget(object) : this.#target(object.pointer);
      const [chosen, reached] = this.#reach(target, object.type);
      view = chosen;
      return reached;
    });
    return memory(view, address, object.type, object.bits);
  }

  /** A block that is copied in line must lie in plain memory, so one that may lie in a device is fetched first. */
  #fetched(object: ValueOf<"deref">): Value {
    const { type, pointer } = object;
    const place = this.#pointedTo(object);
    if (pointer.type.size === NEAR.size || !isCopiedInLine(type, this.#linked.model)) return place;
    const copy = inFrame(this.room.reserve(type.size));
    return { kind: "comma", left: copyBlock(copy, place), right: memory("plain", copy, type), type };
  }

  #reach({ linear, isPlain, nearOffset }: Address, type: ValueType): [View, Value] {
    if (!isScalar(type)) return [isPlain ? "plain" : "device", linear];
    if (nearOffset && type.size <= 8) return ["near", nearOffset];
    if (isPlain) return ["plain", linear];
    return [this.#linked.model.data === "far" ? "likely plain" : "device", linear];
  }

  #withHeld(make: () => Value): Value {
    const outer = this.#held;
    this.#held = [];
    const made = make();
    const result = this.#held.reduceRight<Value>(
      (body, each) => ({ kind: "let", ...each, body, type: body.type }),
      made,
    );
    this.#held = outer;
    return result;
  }

  #hold(value: Value): Value {
    const held = temporary(value.type);
    this.#held.push({ held, value });
    return held;
  }

  #partsOfVariable(variable: Variable): { segment: number; offset: Value } {
    if (variable.kind !== "local") {
      const { pointer } = this.#linked.symbol(variable);
      return { segment: pointer >>> 16, offset: number(pointer & 0xffff, UINT16) };
    }
    const segment = this.#linked.model.stackSegment;
    return { segment, offset: binary("+", FRAME, variable.offset - ((PARAGRAPH * segment) & 0xffff), UINT16) };
  }

  /** A place within a variable. */
  #placeIn(variable: Variable, displacement: number): Address {
    if (variable.kind === "local") {
      const offset = variable.offset + displacement;
      const isNear = this.#linked.model.stackSegment === DATA_SEGMENT;
      return {
        linear: inFrame(offset),
        isPlain: true,
        nearOffset: isNear ? binary("+", FRAME, offset, UINT16) : undefined,
      };
    }
    const { pointer } = this.#linked.symbol(variable);
    const nearOffset = pointer >>> 16 === DATA_SEGMENT ? number((pointer & 0xffff) + displacement, UINT16) : undefined;
    return { linear: number(linear(pointer) + displacement), isPlain: true, nearOffset };
  }

  #isCheckedSubscript({ bound }: Sum): boolean {
    return this.#isChecked && bound !== undefined;
  }

  /** `base` is where the index counts from, if checked mode can know what lies there. */
  #index(sum: Sum, base?: Parts): Value {
    const { scale, bound, at } = sum;
    const index = this.#value(sum.index);
    if (!this.#isCheckedSubscript(sum)) return index;
    if (bound) return runtime("bounds.index", [index, number(bound), site(at)]);
    return base ? runtime("bounds.reach", [linearOf(base), index, number(scale), site(at)]) : index;
  }

  #partsOfSum(sum: Sum): Parts {
    let { segment, offset } = this.#partsOf(sum.pointer);
    if (this.#isCheckedSubscript(sum) && !sum.bound) {
      if (typeof segment !== "number") segment = this.#hold(segment);
      offset = this.#hold(offset);
    }
    const index = this.#index(sum, { segment, offset });
    if (index.kind === "number" && index.value === 0) return { segment, offset };
    return { segment, offset: binary("+", offset, scaled(index, sum.scale, UINT16), UINT16) };
  }

  #partsOf(pointer: Value): Parts {
    const known = this.#known.get(pointer);
    if (!known && pointer.kind === "address") return this.#partsOfVariable(pointer.variable);
    if (!known && pointer.kind === "offset" && !pointer.isHuge) {
      return this.#partsOfSum(this.#isChecked ? pointer : withNumberFirst(pointer));
    }
    const bits = known ?? this.#value(pointer);
    if (pointer.type.size === NEAR.size) return { segment: DATA_SEGMENT, offset: bits };
    const named = bits.kind === "variable" ? bits : this.#hold(bits);
    return { segment: named, offset: named };
  }

  /** A place within a variable that is known before the program runs, as most members of a struct are. */
  #fixedPlace(pointer: Value): { variable: Variable; displacement: number } | undefined {
    if (pointer.kind === "address") return { variable: pointer.variable, displacement: 0 };
    if (pointer.kind !== "offset" || pointer.index.kind !== "number" || this.#isCheckedSubscript(pointer))
      return undefined;
    const outer = this.#fixedPlace(pointer.pointer);
    if (!outer) return undefined;
    const { variable } = outer;
    const displacement = outer.displacement + pointer.index.value * pointer.scale;
    const size = variable.kind === "local" ? variable.type.size : (this.#linked.symbol(variable).contents?.size ?? 0);
    return displacement >= 0 && displacement < size ? { variable, displacement } : undefined;
  }

  /** Where a pointer points. */
  #target(pointer: Value): Address {
    const fixed = this.#fixedPlace(pointer);
    if (fixed) return this.#placeIn(fixed.variable, fixed.displacement);
    const parts = this.#partsOf(pointer);
    const nearOffset = parts.segment === DATA_SEGMENT ? parts.offset : undefined;
    return { linear: linearOf(parts), isPlain: typeof parts.segment === "number", nearOffset };
  }

  /** Checked mode looks at a pointer as it is followed. `runtime/bounds.ts` has the rules. */
  #checkedTarget({ pointer, type, bits, at }: ValueOf<"deref">): Address {
    // The pointer that the subscripts and the members count from.
    let root = pointer;
    while (root.kind === "offset") root = root.pointer;
    const isSubscript = pointer.kind === "offset" && Boolean(pointer.bound);
    if (root.kind === "address" && (root === pointer || isSubscript)) return this.#target(pointer);
    const rootBits = this.#hold(this.#value(root));
    this.#known.set(root, rootBits);
    const { linear, isPlain } = this.#target(pointer);
    this.#known.delete(root);
    // Where pointers are near, a far one of 0 is meant: it leads to the interrupt vectors and the BIOS's data.
    const isMeant = root.type.size > NEAR.size && this.#linked.model.data === "near";
    const base = isMeant ? runtime("pointers.linear", [rootBits]) : addressFromPointer(rootBits);
    // A bit-field is read as a word, which may hang over the end of its struct.
    const size = number(bits ? 1 : type.size);
    return { linear: runtime("bounds.follow", [base, linear, size, site(at)]), isPlain };
  }

  /** The bits of `&variable`, or of a pointer plus an index. A far pointer's offset wraps within its segment. */
  #pointer(pointer: ValueOf<"address" | "offset">): Value {
    const { type } = pointer;
    if (pointer.kind === "offset" && pointer.isHuge) {
      const start = this.#known.get(pointer.pointer) ?? this.#value(pointer.pointer);
      return runtime("pointers.hugeAdd", [start, scaled(this.#index(pointer), pointer.scale, INT32)], type);
    }
    const { segment, offset } = this.#partsOf(pointer);
    const isNear = type.size === NEAR.size;
    if (offset.kind === "number" && typeof segment === "number") {
      return number((isNear ? 0 : segment * 0x10000) + offset.value, type);
    }
    if (isNear) return convert(offset, type);
    const high = typeof segment === "number" ? number(segment * 0x10000) : binary("&", segment, 0xffff0000, HOST);
    return binary("|", high, convert(offset, UINT16), type);
  }
}

export function resolveAddresses(code: FunctionCode, context: PassContext): FunctionCode {
  const resolver = new Resolver(code, context);
  const prologue = resolver.block(code.prologue);
  const body = resolver.block(code.body);
  return { ...code, prologue, body, frameSize: resolver.room.size };
}
