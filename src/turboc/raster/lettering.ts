/** Measures and draws text, in the 8×8 font or a stroke font. */
import type { CharacterRom } from "../../../bios/character-rom.ts";
import { int } from "../integers.ts";
import { type Brush, type Canvas, contains, type Pen, type Point, SOLID } from "./canvas.ts";
import { fillBox } from "./fill.ts";
import { drawLine } from "./line.ts";
import type { StrokeFont } from "./stroke-font.ts";

export type Ratio = readonly [multiplier: number, divisor: number];

export interface Lettering {
  /** Undefined for the 8×8 font. */
  font: StrokeFont | undefined;
  /** Whether the line runs upwards. */
  vertical: boolean;
  /** Whether 8×8 glyphs lie on their sides. A direction of 2 or more turns them in a line that is still level. */
  turned: boolean;
  /** How many pixels a dot of the 8×8 font takes, each way. */
  dot: number;
  /** How a stroke font is scaled along and across the line of text. */
  along: Ratio;
  across: Ratio;
  /** As `settextjustify` takes them: left, centre or right; bottom, centre or top. */
  horiz: number;
  vert: number;
}

const RIGHT = 2;

function scale(length: number, [multiplier, divisor]: Ratio): number {
  return int((length * multiplier) / divisor);
}

export function textWidth({ font, dot, along }: Lettering, text: readonly number[]): number {
  if (!font) return int(text.length * 8 * dot);
  const advances = text.reduce((sum, code) => sum + (font.glyphs[code]?.advance ?? 0), 0);
  return scale(advances, along);
}

export function textHeight({ font, dot, across }: Lettering): number {
  return font ? scale(font.capHeight - font.descender, across) : 8 * dot;
}

/** The text's left edge, and the row just below it. */
function corner({ horiz, vert }: Lettering, x: number, y: number, width: number, height: number): Point {
  const leftwards = [0, (width >> 1) - 1, width];
  const downwards = [0, height >> 1, height];
  return [x - leftwards[horiz], y + downwards[vert]];
}

function drawDots(canvas: Canvas, brush: Brush, style: Lettering, left: number, top: number, rows: Uint8Array): void {
  const { dot, turned } = style;
  for (let row = 0; row < 8; row++) {
    for (let column = 0; column < 8; column++) {
      if (((rows[row] << column) & 0x80) === 0) continue;
      const x = left + dot * (turned ? row : column);
      const y = top + dot * (turned ? 7 - column : row);
      fillBox(canvas, brush, { left: x, top: y, right: x + dot - 1, bottom: y + dot - 1 });
    }
  }
}

/**
 * Text in the 8×8 font is clipped a character at a time. Drawing stops at the first character that is left of the
 * screen or above it. Gives the text's top left corner.
 */
export function drawBitmapText(
  canvas: Canvas,
  colour: number,
  rom: CharacterRom,
  style: Lettering,
  [x, y]: Point,
  text: readonly number[],
): Point {
  const { vertical } = style;
  const length = textWidth(style, text);
  const size = textHeight(style);
  const [left, below] = vertical
    ? corner({ ...style, horiz: style.horiz || RIGHT }, x, y, size, length)
    : corner(style, x, y, length, size);
  for (const [at, code] of text.entries()) {
    const cellX = vertical ? left : left + at * size;
    const cellY = vertical ? below - (at + 1) * size : below - size;
    if (cellX < 0 || cellY < 0) break;
    if (!contains(canvas.clip, cellX, cellY) || !contains(canvas.clip, cellX + size - 1, cellY + size - 1)) continue;
    const rows = rom.glyph(code, 8);
    drawDots(canvas, { colour, pattern: undefined, empty: false }, style, cellX, cellY, rows);
  }
  return [left, below - (vertical ? length : size)];
}

/**
 * Each glyph ends with a move to where the next begins, scaled by itself, so a line can fall short of `textWidth`.
 * Gives the place of the last such move.
 */
export function drawStrokedText(
  canvas: Canvas,
  pen: Pen,
  style: Lettering,
  [x, y]: Point,
  text: readonly number[],
): Point {
  const { font, vertical } = style;
  const length = textWidth(style, text);
  const thickness = textHeight(style);
  const [left, below] = vertical ? corner(style, x, y, thickness, length) : corner(style, x, y, length, thickness);
  const thin: Pen = { ...pen, pattern: SOLID, thick: false, backwards: true };
  let origin = 0;
  let penX = x;
  let penY = y;
  for (const code of text) {
    let along = origin;
    for (const step of font?.glyphs[code]?.steps ?? []) {
      along = origin + scale(step.x, style.along);
      const up = scale(step.y, style.across);
      const toX = vertical ? left + thickness - up : left + along;
      const toY = vertical ? below - along : below - up;
      if (step.draws) drawLine(canvas, thin, penX, penY, toX, toY);
      penX = toX;
      penY = toY;
    }
    origin = along;
  }
  return [penX, penY];
}
