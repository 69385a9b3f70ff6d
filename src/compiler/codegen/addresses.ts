/**
 * JavaScript for pointers. A pointer is taken apart into its segment and its offset, since the segment is often known
 * before the program runs: that of any near pointer, and that of a variable.
 */
import { DATA, DATA_SEGMENT } from "../../runtime/layout.ts";
import type { Entity, Expression, ExpressionOf } from "../ast.ts";
import { sizeOf } from "../types.ts";
import { lowBits } from "./arithmetic.ts";
import { value } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { type Address, addressOf } from "./locations.ts";
import { bare, hex, plus } from "./values.ts";

interface Parts {
  /** A segment of plain memory, or else the code of a far pointer that has the segment. */
  readonly segment: number | string;
  /** Only its low word counts. */
  readonly offset: string;
}

function isHuge({ type }: Expression): boolean {
  return type.kind === "pointer" && type.distance === "huge";
}

function isChecked(frame: Frame, { bound }: ExpressionOf<"offset">): boolean {
  return frame.module.checked && bound !== undefined;
}

export function partsOfVariable(frame: Frame, entity: Entity): { segment: number; offset: string } {
  const { module } = frame;
  const offset = frame.offsets.get(entity);
  if (offset === undefined)
    return { segment: module.pointerTo(entity) >>> 16, offset: hex(module.pointerTo(entity) & 0xffff) };
  const segment = module.model.stackSegment;
  return { segment, offset: plus("frame", offset - ((16 * segment) & 0xffff)) };
}

function linearCode({ segment, offset }: Parts): string {
  const start = typeof segment === "number" ? hex(16 * segment) : `(${segment} >>> 16 << 4)`;
  return `(${start} + (${offset} & 0xffff))`;
}

/** The index of a subscript or of a sum. `base` is where it counts from, if checked mode can know what lies there. */
function indexOf(frame: Frame, sum: ExpressionOf<"offset">, base?: Parts): string {
  const { index, scale, bound, token } = sum;
  if (!isChecked(frame, sum)) return base ? lowBits(frame, index, 2) : value(frame, index);
  const count = value(frame, index);
  if (bound) return `bounds.index(${bare(count)}, ${bound}, ${frame.site(token)})`;
  return base ? `bounds.reach(${bare(linearCode(base))}, ${bare(count)}, ${scale}, ${frame.site(token)})` : count;
}

function scaled(index: string, scale: number): string {
  if (scale === 1) return index;
  const shift = Math.log2(scale);
  return Number.isInteger(shift) ? `(${index} << ${shift})` : `Math.imul(${bare(index)}, ${scale})`;
}

function held(frame: Frame, { segment, offset }: Parts): Parts {
  return { segment: typeof segment === "number" ? segment : frame.hold(segment), offset: frame.hold(offset) };
}

/** `a[j + 1]` as `(a + 1)[j]`, whose first part the host lifts out of a loop. */
function withNumberFirst(frame: Frame, sum: ExpressionOf<"offset">): ExpressionOf<"offset"> {
  const { index } = sum;
  if (frame.module.checked || frame.known.has(index) || index.kind !== "binary") return sum;
  if (index.operator !== "+" || index.right.kind !== "number" || index.left.kind !== "variable") return sum;
  return { ...sum, pointer: { ...sum, index: index.right }, index: index.left };
}

function partsOfSum(frame: Frame, sum: ExpressionOf<"offset">): Parts {
  const found = partsOf(frame, sum.pointer);
  const base = isChecked(frame, sum) && !sum.bound ? held(frame, found) : found;
  const { segment } = base;
  const writeOffset = (): string => {
    const { first, rest } = frame.before(base.offset, () => indexOf(frame, sum, base));
    return rest === "0" ? first : `(${first} + ${scaled(rest, sum.scale)})`;
  };
  if (typeof segment === "number") return { segment, offset: writeOffset() };
  const { first, rest } = frame.before(segment, writeOffset);
  return { segment: first, offset: rest };
}

export function partsOf(frame: Frame, pointer: Expression): Parts {
  const isNear = sizeOf(pointer.type) === 2;
  if (!frame.known.has(pointer)) {
    if (pointer.kind === "address") {
      const parts = partsOfVariable(frame, pointer.entity);
      return isNear ? { ...parts, segment: DATA_SEGMENT } : parts;
    }
    if (pointer.kind === "offset" && !isHuge(pointer)) return partsOfSum(frame, withNumberFirst(frame, pointer));
  }
  if (isNear) return { segment: DATA_SEGMENT, offset: lowBits(frame, pointer, 2) };
  const bits = frame.named(value(frame, pointer));
  return { segment: bits, offset: bits };
}

/** A place within a variable that is known before the program runs, as most members of a struct are. */
function fixedPlace(frame: Frame, pointer: Expression): { entity: Entity; displacement: number } | undefined {
  if (pointer.kind === "address") return { entity: pointer.entity, displacement: 0 };
  if (pointer.kind !== "offset" || pointer.index.kind !== "number" || isChecked(frame, pointer)) return undefined;
  const outer = fixedPlace(frame, pointer.pointer);
  if (!outer) return undefined;
  const displacement = outer.displacement + pointer.index.value * pointer.scale;
  const isWithin = displacement >= 0 && displacement < sizeOf(outer.entity.type);
  return isWithin ? { entity: outer.entity, displacement } : undefined;
}

/** A place within a variable. */
export function placeIn(frame: Frame, entity: Entity, displacement: number): Address {
  const code = addressOf(frame, entity, displacement);
  if (partsOfVariable(frame, entity).segment !== DATA_SEGMENT) return { code, plain: true };
  const inFrame = frame.offsets.get(entity);
  if (inFrame !== undefined)
    return { code, plain: true, nearOffset: `(${bare(plus("frame", inFrame + displacement))} & 0xffff)` };
  return { code, plain: true, nearOffset: hex((frame.module.pointerTo(entity) & 0xffff) + displacement) };
}

/** The address, worked out here and now. */
export function heldAddress(frame: Frame, address: Address): Address {
  const { code, plain, nearOffset } = address;
  if (nearOffset === undefined) return { code: frame.hold(code), plain };
  const offset = frame.hold(nearOffset);
  return offset === nearOffset ? address : { code: `(${hex(DATA)} + ${offset})`, plain, nearOffset: offset };
}

/** Where a pointer points. */
export function targetOf(frame: Frame, pointer: Expression): Address {
  const fixed = fixedPlace(frame, pointer);
  if (fixed) return placeIn(frame, fixed.entity, fixed.displacement);
  const parts = partsOf(frame, pointer);
  const nearOffset = parts.segment === DATA_SEGMENT ? `(${parts.offset} & 0xffff)` : undefined;
  return { code: linearCode(parts), plain: typeof parts.segment === "number", nearOffset };
}

/** The bits of `&variable`, or of a pointer plus an index. A far pointer's offset wraps within its segment. */
export function pointerValue(frame: Frame, pointer: ExpressionOf<"address" | "offset">): string {
  if (pointer.kind === "offset" && isHuge(pointer)) {
    const { first, rest } = frame.before(value(frame, pointer.pointer), () => indexOf(frame, pointer));
    return `pointers.hugeAdd(${bare(first)}, ${bare(scaled(rest, pointer.scale))})`;
  }
  const isNear = sizeOf(pointer.type) === 2;
  if (pointer.kind === "address" && !pointer.entity.automatic) {
    const bits = frame.module.pointerTo(pointer.entity);
    return hex(isNear ? bits & 0xffff : bits);
  }
  const { segment, offset } = partsOf(frame, pointer);
  if (isNear) return `(${offset} & 0xffff)`;
  const high = typeof segment === "number" ? hex(segment * 0x10000) : `(${segment} & 0xffff0000)`;
  return `((${high} | (${offset} & 0xffff)) >>> 0)`;
}
