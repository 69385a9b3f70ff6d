/** Writes Borland's .CHR format, whose layout is drawn in `src/turboc/raster/stroke-font.ts`. */
export type Point = readonly [x: number, y: number];

/** Polylines, with y upwards from the baseline. */
export type Outline = Point[][];

export interface Glyph {
  /** What `textwidth` counts, and, unless `move` is given, how far the pen moves on. */
  advance: number;
  move?: number;
  strokes: Outline;
}

export interface Typeface {
  name: string;
  notice: string;
  capHeight: number;
  descender: number;
  firstCode: number;
  glyphs: Glyph[];
}

const HEADER_SIZE = 0x80;

function word(value: number): number[] {
  return [value & 0xff, value >> 8];
}

function ascii(text: string): number[] {
  return [...Buffer.from(text, "latin1")];
}

function step([x, y]: Point, penDown: boolean): number[] {
  return [(x & 0x7f) | 0x80, (y & 0x7f) | (penDown ? 0x80 : 0)];
}

function encodeGlyph({ advance, move = advance, strokes }: Glyph): number[] {
  const steps = strokes.flatMap((stroke) => stroke.flatMap((point, at) => step(point, at > 0)));
  return [...steps, ...step([move, 0], false), 0, 0];
}

export function encodeChr(face: Typeface): Uint8Array {
  const shapes = face.glyphs.map(encodeGlyph);
  const offsets = shapes.map((_, at) => shapes.slice(0, at).flat().length);
  const count = shapes.length;
  const body = [
    ...[0x2b, ...word(count), 0, face.firstCode, ...word(16 + 3 * count), 0],
    ...[face.capHeight, 0, face.descender & 0xff, 0, 0, 0, 0, 0],
    ...offsets.flatMap(word),
    ...face.glyphs.map((glyph) => glyph.advance),
    ...shapes.flat(),
  ];
  const file = new Uint8Array(HEADER_SIZE + body.length);
  const title = ascii(`PK\b\bBGI ${face.notice}\r\n\0\x1a`);
  file.set([...title, ...word(HEADER_SIZE), ...ascii(face.name), ...word(body.length), 1, 0, 1, 0]);
  file.set(body, HEADER_SIZE);
  return file;
}
