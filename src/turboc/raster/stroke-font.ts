/**
 * Reads a .CHR file. Words are little-endian.
 *
 *   "PK" 08 08, any text, 1A, word: where the font starts
 *   font:  +0 "+"   +1 word: glyphs   +4 first code   +5 word: where the strokes start, from the font's start
 *          +8 height of capitals   +10 depth of descenders (negative)
 *          +16 a word for each glyph: where its strokes start; then a byte for each: its advance
 *   step:  [a|x] [b|y], x and y being 7 bits, signed, y upwards.  ab = 00 end, 10 move, 11 draw
 */
export interface Step {
  x: number;
  y: number;
  draws: boolean;
}

export interface Glyph {
  advance: number;
  steps: Step[];
}

export interface StrokeFont {
  capHeight: number;
  descender: number;
  /** By character code. */
  glyphs: (Glyph | undefined)[];
}

const MAGIC = 0x504b0808;
const END_OF_TEXT = 0x1a;
const STROKED = 0x2b;
const MAX_FONT_BYTES = 0x10000;

function sevenBits(byte: number): number {
  return (byte << 25) >> 25;
}

function readSteps(view: DataView, start: number): Step[] {
  const steps: Step[] = [];
  for (let at = start; ; at += 2) {
    const x = view.getUint8(at);
    const y = view.getUint8(at + 1);
    if (x < 0x80 && y < 0x80) return steps;
    if (x >= 0x80) steps.push({ x: sevenBits(x), y: sevenBits(y), draws: y >= 0x80 });
  }
}

function readFont(file: Uint8Array): StrokeFont | undefined {
  const view = new DataView(file.buffer, file.byteOffset, Math.min(file.length, MAX_FONT_BYTES));
  if (view.getUint32(0) !== MAGIC || !file.includes(END_OF_TEXT)) return undefined;
  const font = view.getUint16(file.indexOf(END_OF_TEXT) + 1, true);
  const count = view.getUint16(font + 1, true);
  const firstCode = view.getUint8(font + 4);
  if (view.getUint8(font) !== STROKED || count > 256) return undefined;
  const strokes = font + view.getUint16(font + 5, true);
  const glyphs: Glyph[] = [];
  for (let n = 0; n < count; n++) {
    const steps = readSteps(view, strokes + view.getUint16(font + 16 + 2 * n, true));
    glyphs[firstCode + n] = { advance: view.getUint8(font + 16 + 2 * count + n), steps };
  }
  return { capHeight: view.getInt8(font + 8), descender: view.getInt8(font + 10), glyphs };
}

/** Undefined if the file is not a whole stroke font. */
export function parseStrokeFont(file: Uint8Array): StrokeFont | undefined {
  try {
    return readFont(file);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
