/** Lays out the variables that last for the whole run; see `runtime/layout.ts`. */

import { VIDEO } from "../../bios/megabyte.ts";
import type { DialectRules } from "../program/dialect.ts";
import { GUARD_BYTES } from "../runtime/bounds.ts";
import { AFTER_DATA_SEGMENT, DATA, PARAGRAPH, PROGRAM_DATA, SEGMENT_BYTES, stackTop } from "../runtime/layout.ts";
import type { MemoryModel } from "../runtime/model.ts";
import { farPointer } from "../runtime/pointers.ts";
import type { Entity } from "./ast.ts";
import type { Reporter } from "./diagnostics.ts";
import type { Target } from "./linker.ts";
import { sizeOf } from "./types.ts";

export interface Placement {
  /** The far pointer to each variable. */
  pointers: Map<Entity, number>;
  /** The linear address after the last of them, those where the heaps may start, and the far heap's end. */
  end: number;
  heaps: { near: number; far: number; end: number };
  /** The linear address of the gap that stands for the library's data, if there is one. */
  gap: number | undefined;
}

const LEAST_STACK = 512;
const BUCKETS = 1024;
/**
 * Turbo C has at least this much of its library's data between the strings and the blank variables, so a negative index
 * into the first of those spares the strings. A program that is short of room does without the gap.
 */
export const LIBRARY_GAP = 640;

function isBlank({ initial, origin }: Entity): boolean {
  return !initial && origin !== undefined;
}

function bucketOf(name: string): number {
  return (name.charCodeAt(0) + 4 * name.charCodeAt(name.length - 1) + 32 * name.length) % BUCKETS;
}

/**
 * Which neighbour an overrun reaches is as in Turbo C. Variables with initial values come first, then strings, and
 * then the others, file by file. In Turbo C 2.0 a file's static locals come before its globals.
 */
function inOrder(variables: readonly Entity[], { variableOrder }: DialectRules): Entity[] {
  const filled = variables.filter((entity) => !isBlank(entity));
  const blank = variables.filter(isBlank);
  const unitOf = ({ origin }: Entity): number => origin?.unit ?? 0;
  const hashOf = ({ name, origin }: Entity): number => (origin?.isLocal || name === "" ? -1 : bucketOf(name));
  const withinFile = variableOrder === "hashed" ? blank.sort((a, b) => hashOf(a) - hashOf(b)) : blank.reverse();
  return [
    ...filled.filter(({ bytes }) => !bytes),
    ...filled.filter(({ bytes }) => bytes),
    ...withinFile.sort((a, b) => unitOf(a) - unitOf(b)),
  ];
}

function roundUp(address: number, grain: number): number {
  return Math.ceil(address / grain) * grain;
}

function totalSize(variables: readonly Entity[]): number {
  return variables.reduce((sum, { type }) => sum + sizeOf(type), 0);
}

/** Where the variables of the data segment must end. */
function limitOf(model: MemoryModel): number {
  return model.data === "near" ? stackTop(model.stackSegment) - LEAST_STACK : DATA + SEGMENT_BYTES;
}

/** Puts variables one after another, in segments. */
class Cursor {
  readonly pointers = new Map<Entity, number>();
  segmentStart = DATA;
  address = PROGRAM_DATA;

  readonly #guardsArrays: boolean;

  constructor(guardsArrays: boolean) {
    this.#guardsArrays = guardsArrays;
  }

  put(entity: Entity): void {
    const guard = this.#guardsArrays && entity.type.kind === "array" ? GUARD_BYTES : 0;
    this.address += guard;
    this.pointers.set(entity, farPointer(this.segmentStart / PARAGRAPH, this.address - this.segmentStart));
    this.address += sizeOf(entity.type) + guard;
  }

  startSegment(from: number): void {
    this.segmentStart = roundUp(Math.max(from, this.address), PARAGRAPH);
    this.address = this.segmentStart;
  }
}

export function place(
  variables: readonly Entity[],
  { model, rules, guardsArrays, reservedBytes }: Target,
  reporter: Reporter,
): Placement {
  const cursor = new Cursor(guardsArrays);
  const ordinary = variables.filter(({ distance = "near" }) => distance === "near");
  const leftOver: Entity[] = [];
  const ordered = inOrder(ordinary, rules);
  const afterGap = totalSize(ordinary) < SEGMENT_BYTES / 2 ? ordered.find(isBlank) : undefined;
  let gap: number | undefined;
  for (const entity of ordered) {
    if (entity === afterGap) {
      gap = cursor.address;
      cursor.address += LIBRARY_GAP;
    }
    if (cursor.address + sizeOf(entity.type) <= limitOf(model)) cursor.put(entity);
    else leftOver.push(entity);
  }
  if (leftOver.length > 0 && !model.manyDataSegments) {
    const fitsWithoutStack = PROGRAM_DATA + totalSize(ordinary) <= DATA + SEGMENT_BYTES;
    reporter.error(
      leftOver[0].token,
      "dataTooLarge",
      totalSize(ordinary),
      model.name,
      fitsWithoutStack ? "large" : "huge",
    );
  }
  const near = roundUp(cursor.address, 2);
  const farStart = model.data === "near" ? AFTER_DATA_SEGMENT : near;
  for (const entity of [...leftOver, ...variables.filter(({ distance = "near" }) => distance !== "near")]) {
    cursor.startSegment(farStart);
    cursor.put(entity);
    if (cursor.address > VIDEO) {
      reporter.error(entity.token, "memoryFull", (VIDEO - DATA) >> 10);
      break;
    }
  }
  const end = cursor.address;
  cursor.startSegment(farStart);
  const far = cursor.address;
  // The memory below the variables is lost to the heap already.
  const heapEnd = Math.max(far, VIDEO - roundUp(Math.max(0, reservedBytes - PROGRAM_DATA), PARAGRAPH));
  return { pointers: cursor.pointers, end, heaps: { near, far, end: heapEnd }, gap };
}
