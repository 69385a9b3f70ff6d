/** Lays out the variables that last for the whole run; see `runtime/layout.ts`. */

import { VIDEO } from "../../../bios/megabyte.ts";
import type { DialectRules } from "../../program/dialect.ts";
import { GUARD_BYTES } from "../../runtime/bounds.ts";
import { AFTER_DATA_SEGMENT, DATA, PARAGRAPH, PROGRAM_DATA, SEGMENT_BYTES, stackTop } from "../../runtime/layout.ts";
import type { MemoryModel } from "../../runtime/model.ts";
import { farPointer } from "../../runtime/pointers.ts";
import type { Reporter } from "../diagnostics.ts";
import type { Contents } from "../form/code.ts";
import type { Target } from "../form/object-file.ts";
import type { Resolution } from "./symbol-table.ts";

/** A variable that the program defines. */
export type Placeable = Resolution & { contents: Contents };

export interface Placement {
  /** The linear address after the last variable, and those where the heaps may start. */
  end: number;
  heaps: { near: number; far: number };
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

function isBlank({ contents }: Placeable): boolean {
  return !contents.bytes && contents.sort !== "compiler's";
}

function bucketOf({ global: { name }, contents }: Placeable): number {
  if (contents.sort === "static local") return -1;
  return (name.charCodeAt(0) + 4 * name.charCodeAt(name.length - 1) + 32 * name.length) % BUCKETS;
}

/**
 * Which neighbour an overrun reaches is as in Turbo C. Variables with initial values come first, then strings, and
 * then the others, file by file. In Turbo C 2.0 a file's static locals come before its globals.
 */
function inOrder(variables: readonly Placeable[], { variableOrder }: DialectRules): Placeable[] {
  const filled = variables.filter((variable) => !isBlank(variable));
  const blank = variables.filter(isBlank);
  const withinFile = variableOrder === "hashed" ? blank.sort((a, b) => bucketOf(a) - bucketOf(b)) : blank.reverse();
  return [
    ...filled.filter(({ contents }) => contents.sort !== "string"),
    ...filled.filter(({ contents }) => contents.sort === "string"),
    ...withinFile.sort((a, b) => a.file - b.file),
  ];
}

/** In the huge model each file has a segment of its own, in which its static locals count as having initial values. */
function fileByFile(variables: readonly Placeable[]): Placeable[] {
  const isLate = (variable: Placeable): boolean => isBlank(variable) && variable.contents.sort !== "static local";
  const early = variables.filter((variable) => !isLate(variable));
  const withinFile = [
    ...early.filter(({ contents }) => contents.sort !== "string"),
    ...variables.filter(isLate).reverse(),
    ...early.filter(({ contents }) => contents.sort === "string"),
  ];
  return withinFile.sort((a, b) => a.file - b.file);
}

export function roundUp(address: number, grain: number): number {
  return Math.ceil(address / grain) * grain;
}

function totalSize(variables: readonly Placeable[]): number {
  return variables.reduce((sum, { contents }) => sum + contents.size, 0);
}

/** Where the variables of the data segment must end. */
function limitOf(model: MemoryModel): number {
  return model.data === "near" ? stackTop(model.stackSegment) - LEAST_STACK : DATA + SEGMENT_BYTES;
}

/** Puts variables one after another, in segments. */
class Cursor {
  segmentStart = DATA;
  address = PROGRAM_DATA;

  readonly #guardsArrays: boolean;

  constructor(guardsArrays: boolean) {
    this.#guardsArrays = guardsArrays;
  }

  put(variable: Placeable): void {
    const guard = this.#guardsArrays && variable.contents.isArray ? GUARD_BYTES : 0;
    this.address += guard;
    variable.pointer = farPointer(this.segmentStart / PARAGRAPH, this.address - this.segmentStart);
    this.address += variable.contents.size + guard;
  }

  startSegment(from: number): void {
    this.segmentStart = roundUp(Math.max(from, this.address), PARAGRAPH);
    this.address = this.segmentStart;
  }
}

/** Sets each variable's pointer. */
export function place(
  variables: readonly Placeable[],
  { model, rules, isChecked }: Target,
  reporter: Reporter,
): Placement {
  const cursor = new Cursor(isChecked);
  const ordinary = variables.filter(({ isFar }) => !isFar);
  const leftOver: Placeable[] = [];
  const isByFile = model.manyDataSegments && rules.variableOrder === "reversed";
  const ordered = isByFile ? fileByFile(ordinary) : inOrder(ordinary, rules);
  const size = totalSize(ordinary);
  const afterGap = !isByFile && size < SEGMENT_BYTES / 2 ? ordered.find(isBlank) : undefined;
  let gap: number | undefined;
  for (const variable of ordered) {
    if (variable === afterGap) {
      gap = cursor.address;
      cursor.address += LIBRARY_GAP;
    }
    if (cursor.address + variable.contents.size <= limitOf(model)) cursor.put(variable);
    else leftOver.push(variable);
  }
  if (leftOver.length > 0 && !model.manyDataSegments) {
    const fitsWithoutStack = PROGRAM_DATA + size <= DATA + SEGMENT_BYTES;
    reporter.error(leftOver[0].global.at, "dataTooLarge", size, model.name, fitsWithoutStack ? "large" : "huge");
  }
  const near = roundUp(cursor.address, 2);
  const farStart = model.data === "near" ? AFTER_DATA_SEGMENT : near;
  for (const variable of [...leftOver, ...variables.filter(({ isFar }) => isFar)]) {
    cursor.startSegment(farStart);
    cursor.put(variable);
    if (cursor.address > VIDEO) {
      reporter.error(variable.global.at, "memoryFull", (VIDEO - DATA) >> 10);
      break;
    }
  }
  const end = cursor.address;
  cursor.startSegment(farStart);
  return { end, heaps: { near, far: cursor.address }, gap };
}
