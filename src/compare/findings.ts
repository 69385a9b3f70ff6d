/** Puts into words how two machines differ at one moment. */
import { readAll } from "../../bios/contents.ts";
import { colourCode, colourCount, paletteColours } from "../../bios/frame-colours.ts";
import type { Frame } from "../../bios/scan-out.ts";
import type { CallView } from "../debugger/call.ts";
import type { Pair } from "../program/language.ts";
import { filled } from "../program/refusal.ts";
import { compareFiles, type FileDifference, type PixelDifference } from "./differences.ts";
import type { LastWriters } from "./last-writers.ts";

export interface Finding {
  text: Pair;
  /** For each side, the call that wrote the thing, under its callers. */
  writers: CallView[][];
}

/** One side, stopped at the moment of the difference. */
export interface StoppedRun {
  name: string;
  frame: Frame;
  hasEnded: boolean;
  lastWriters: LastWriters;
}

/** Names the 16-bit number that a byte of a file is a part of, and says where it starts. */
export type FieldFinder = (
  file: string,
  offset: number,
) => { name: string; offset: number; isUnsigned: boolean } | undefined;

const WORDS = {
  ended: ["{0} has ended, and {1} has not.", "{0} 已经结束，而 {1} 还没有。"],
  size: ["The screens are {0} against {1}.", "屏幕大小不同：{0} 对 {1}。"],
  depth: ["The screens have {0} colours against {1}.", "屏幕的颜色数不同：{0} 对 {1}。"],
  pixels: ["{0} pixels differ, the first at {1}, {2}.", "有 {0} 个像素不同，第一个位于 {1}, {2}。"],
  cells: ["{0} pixels differ, the first in column {1} of row {2}.", "有 {0} 个像素不同，第一个在第 {2} 行第 {1} 列。"],
  cursor: ["The text is the same, but the cursor differs: {0} against {1}.", "文字相同，但光标不同：{0} 对 {1}。"],
  cursorAt: ["column {0} of row {1}", "第 {1} 行第 {0} 列"],
  hidden: ["hidden", "隐藏"],
  colour: ["Palette entry {0} differs: {1} against {2}.", "调色板的第 {0} 项不同：{1} 对 {2}。"],
  colours: [
    "Palette entry {0} differs, the first of {3}: {1} against {2}.",
    "调色板有 {3} 项不同，首先是第 {0} 项：{1} 对 {2}。",
  ],
  oneSided: ["{0} exists only for {1}.", "只有 {1} 一方有文件 {0}。"],
  byte: ["{0} differs at byte {1}: {2} against {3}.", "{0} 的第 {1} 个字节不同：{2} 对 {3}。"],
  field: ["{0} differs at byte {1}, in {4}: {2} against {3}.", "{0} 的第 {1} 个字节不同，位于字段 {4}：{2} 对 {3}。"],
  nothing: ["nothing", "无"],
} as const satisfies Record<string, Pair>;

function endFindings([a, b]: readonly StoppedRun[]): Finding[] {
  if (a.hasEnded === b.hasEnded) return [];
  const text = a.hasEnded ? filled(WORDS.ended, a.name, b.name) : filled(WORDS.ended, b.name, a.name);
  return [{ text, writers: [] }];
}

function cursorOf({ lastWriters }: StoppedRun): Pair {
  const { cursorVisible, column, row } = lastWriters.machine.vga;
  return cursorVisible ? filled(WORDS.cursorAt, column + 1, row + 1) : WORDS.hidden;
}

function pixelFindings(sides: readonly StoppedRun[], pixels: PixelDifference | undefined): Finding[] {
  if (!pixels) return [];
  const { count, x, y } = pixels;
  const writers = sides.map(({ lastWriters, frame }, side) => lastWriters.pixel(frame, sides[1 - side].frame, [x, y]));
  const sizes = sides.map(({ frame }) => `${frame.width}×${frame.height}`);
  if (sizes[0] !== sizes[1]) return [{ text: filled(WORDS.size, ...sizes), writers }];
  const [a, b] = sides.map(({ lastWriters }) => lastWriters.machine.vga);
  if (a.mode.graphics || b.mode.graphics) return [{ text: filled(WORDS.pixels, count, x, y), writers }];
  const cursors = sides.map(cursorOf);
  const isSameText = a.cells.every((byte, at) => byte === b.cells[at]);
  if (isSameText && cursors[0][0] !== cursors[1][0]) return [{ text: filled(WORDS.cursor, ...cursors), writers: [] }];
  const column = Math.floor((x * a.mode.columns) / a.mode.width);
  const row = Math.floor(y / a.mode.cellHeight);
  return [{ text: filled(WORDS.cells, count, column + 1, row + 1), writers }];
}

function paletteFindings(sides: readonly StoppedRun[]): Finding[] {
  const counts = sides.map(({ frame }) => colourCount(frame));
  if (counts[0] !== counts[1]) return [{ text: filled(WORDS.depth, ...counts), writers: [] }];
  const [a, b] = sides.map(({ frame }) => (frame.depth ? [] : paletteColours(frame.palette)));
  const differing = [...a.keys()].filter((number) => a[number] !== b[number]);
  if (differing.length === 0) return [];
  const [number] = differing;
  const shown = [a[number], b[number]].map(colourCode);
  const text = filled(differing.length === 1 ? WORDS.colour : WORDS.colours, number, ...shown, differing.length);
  return [{ text, writers: sides.map(({ lastWriters }) => lastWriters.colour(number)) }];
}

function fileText(sides: readonly StoppedRun[], { name, offset, files }: FileDifference, fieldAt?: FieldFinder): Pair {
  const [a, b] = files;
  if (!a || !b) return filled(WORDS.oneSided, name, sides[a ? 0 : 1].name);
  const field = a.length === b.length ? fieldAt?.(name, offset) : undefined;
  if (!field || field.offset + 2 > a.length) {
    return filled(WORDS.byte, name, offset, a[offset] ?? WORDS.nothing, b[offset] ?? WORDS.nothing);
  }
  const numberIn = (bytes: Uint8Array): number => {
    const view = new DataView(bytes.buffer, bytes.byteOffset + field.offset);
    return field.isUnsigned ? view.getUint16(0, true) : view.getInt16(0, true);
  };
  return filled(WORDS.field, name, offset, numberIn(a), numberIn(b), field.name);
}

/** The files named in `skipped` are not looked at. */
export function findingsOf(
  sides: readonly StoppedRun[],
  pixels: PixelDifference | undefined,
  skipped: readonly string[],
  fieldAt?: FieldFinder,
): Finding[] {
  const disks = sides.map(({ lastWriters }) => lastWriters.machine.disk.files);
  // A file that both still share is not read.
  const mayDiffer = (name: string): boolean => !skipped.includes(name) && disks[0].get(name) !== disks[1].get(name);
  const [a, b] = disks.map((files) =>
    [...readAll([...files].filter(([name]) => mayDiffer(name)))].sort(([x], [y]) => (x < y ? -1 : 1)),
  );
  const files = compareFiles(a, b).map((difference) => ({
    text: fileText(sides, difference, fieldAt),
    writers: sides.map(({ lastWriters }) => lastWriters.byte(difference.name, difference.offset)),
  }));
  return [...endFindings(sides), ...pixelFindings(sides, pixels), ...paletteFindings(sides), ...files];
}
