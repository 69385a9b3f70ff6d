/** A Chinese bitmap face, and what can be made of one. */
import { GB_COLUMNS, GB_ROWS } from "../../../bios/codepage.ts";

/** Square glyphs in the order of GB2312, each a line at a time from the top, with the leftmost dot in the top bit. */
export interface Face {
  size: number;
  glyphs: Uint8Array;
}

const GLYPHS = GB_ROWS * GB_COLUMNS;
/** A new dot is set if ink covers this much of it. At a half, a stroke of one dot could fall between two. */
const INK_OF_A_DOT = 0.42;

export function glyphBytesOf(size: number): number {
  return size * Math.ceil(size / 8);
}

/** Calls `visit` with the place of each dot that is set in one glyph. */
function visitInk({ size, glyphs }: Face, glyph: number, visit: (x: number, y: number) => void): void {
  let at = glyph * glyphBytesOf(size);
  for (let y = 0; y < size; y++) {
    for (let left = 0; left < size; left += 8) {
      for (let bits = glyphs[at++], x = left; bits !== 0; bits = (bits << 1) & 0xff, x++) {
        if (bits & 0x80) visit(x, y);
      }
    }
  }
}

function setDot({ size, glyphs }: Face, glyph: number, x: number, y: number): void {
  glyphs[(glyph * size + y) * Math.ceil(size / 8) + (x >> 3)] |= 0x80 >> (x & 7);
}

function blankFace(size: number): Face {
  return { size, glyphs: new Uint8Array(GLYPHS * glyphBytesOf(size)) };
}

interface Overlap {
  dot: number;
  share: number;
}

/** Along one side: the new dots that an old one lies on, and the share of each that it covers. */
function overlapsOf(oldDot: number, oldSize: number, size: number): Overlap[] {
  // In these units an old dot is `size` long, and a new one `oldSize`.
  const start = oldDot * size;
  const end = start + size;
  const overlaps: Overlap[] = [];
  for (let dot = Math.floor(start / oldSize); dot * oldSize < end; dot++) {
    overlaps.push({ dot, share: (Math.min(end, (dot + 1) * oldSize) - Math.max(start, dot * oldSize)) / oldSize });
  }
  return overlaps;
}

export function resized(face: Face, size: number): Face {
  if (size === face.size) return face;
  const result = blankFace(size);
  const overlaps = Array.from({ length: face.size }, (_, dot) => overlapsOf(dot, face.size, size));
  const ink = new Float64Array(size * size);
  const spread = (x: number, y: number): void => {
    for (const down of overlaps[y]) {
      for (const across of overlaps[x]) ink[down.dot * size + across.dot] += down.share * across.share;
    }
  };
  for (let glyph = 0; glyph < GLYPHS; glyph++) {
    ink.fill(0);
    visitInk(face, glyph, spread);
    for (let at = 0; at < ink.length; at++) {
      if (ink[at] >= INK_OF_A_DOT) setDot(result, glyph, at % size, Math.floor(at / size));
    }
  }
  return result;
}

/** The same glyphs a column at a time from the left, as a printer's head takes them. */
export function inColumns(face: Face): Face {
  const result = blankFace(face.size);
  for (let glyph = 0; glyph < GLYPHS; glyph++) visitInk(face, glyph, (x, y) => setDot(result, glyph, y, x));
  return result;
}
