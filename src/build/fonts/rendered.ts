/** Makes bitmaps of a TrueType face. Debian's `otf2bdf` has FreeType draw them, or takes those that the face brings. */
import { spawnSync } from "node:child_process";
import { decodeDos } from "../../../bios/codepage.ts";
import { type Face, glyphBytesOf, resized } from "../../runtime/hanzi/face.ts";
import { gbCodes } from "./bitmaps.ts";

interface Style {
  size: number;
  /** How many lines of the cell are above the baseline. */
  baseline: number;
  /** Characters that are not to be taken from the face. */
  unwanted?: string;
}

interface Glyph {
  advance: number;
  /** The left and top edges of its box, from the pen. `top` counts upwards. */
  left: number;
  top: number;
  /** Each line of the box, as "0" and "1". */
  lines: string[];
}

const MAX_BDF_BYTES = 64 * 1024 * 1024;
const BDF_GLYPH = /^ENCODING (\d+)\n.*\nDWIDTH (\d+).*\nBBX \d+ (\d+) (\S+) (\S+)\nBITMAP\n([\dA-F\n]*)ENDCHAR/gm;

/** GB2312's own tables give two of its signs other code points than GBK's do, and a face may follow either. */
const OTHER_READINGS: Readonly<Record<string, string>> = { "\u00b7": "\u30fb", "\u2014": "\u2015" };

function bitsOf(hex: string): string {
  return hex.replace(/./g, (digit) => Number.parseInt(digit, 16).toString(2).padStart(4, "0"));
}

function render(path: string, size: number): Map<string, Glyph> {
  const args = ["-r", "72", "-p", String(size), `/usr/share/fonts/truetype/${path}`];
  // Its exit status is not 0 even when all is well.
  const { stdout, error } = spawnSync("otf2bdf", args, { encoding: "latin1", maxBuffer: MAX_BDF_BYTES });
  if (error || !stdout.includes("ENDFONT")) throw new Error(`otf2bdf could not draw ${path}.`, { cause: error });
  const glyphs = new Map<string, Glyph>();
  for (const [, ...fields] of stdout.matchAll(BDF_GLYPH)) {
    const [codePoint, advance, height, left, bottom] = fields.map(Number);
    const lines = fields[5].trim().split("\n").map(bitsOf);
    glyphs.set(String.fromCodePoint(codePoint), { advance, left, top: bottom + height, lines });
  }
  return glyphs;
}

/** A narrow glyph, such as a Greek letter, stands in the middle of its cell. One that hangs too low is raised. */
function bytesOf({ advance, left, top, lines }: Glyph, { size, baseline }: Style): Uint8Array {
  const bytes = new Uint8Array(glyphBytesOf(size));
  const lineBytes = Math.ceil(size / 8);
  const firstX = left + ((size - advance) >> 1);
  const firstY = Math.min(baseline - top, size - lines.length);
  for (const [down, line] of lines.entries()) {
    for (const [across, bit] of [...line].entries()) {
      const x = firstX + across;
      const y = firstY + down;
      if (bit === "1" && x >= 0 && x < size && y >= 0 && y < size) bytes[y * lineBytes + (x >> 3)] |= 0x80 >> (x & 7);
    }
  }
  return bytes;
}

/** `path` starts in Debian's folder of TrueType fonts. The few signs that the face lacks are taken from `spares`. */
export function renderFace(path: string, style: Style, spares: Face): Face {
  const { size } = style;
  const drawn = render(path, size);
  const { glyphs } = resized(spares, size);
  const glyphBytes = glyphBytesOf(size);
  for (const [index, code] of gbCodes(0xa1).entries()) {
    const character = decodeDos(String.fromCharCode(code >> 8, code & 0xff), 936);
    const glyph = drawn.get(character) ?? drawn.get(OTHER_READINGS[character]);
    const bytes = glyph && bytesOf(glyph, style);
    if (bytes?.some(Boolean) && !style.unwanted?.includes(character)) glyphs.set(bytes, index * glyphBytes);
  }
  return { size, glyphs };
}
