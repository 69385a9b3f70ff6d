/** `graphics.h`: fonts and text. */
import { fromBytes, toBytes } from "../../../bios/codepage.ts";
import { dosName } from "../../../bios/dos-names.ts";
import { filePath } from "../../../bios/paths.ts";
import { bytesOf, int, unsigned } from "../integers.ts";
import { machine, rules } from "../process.ts";
import type { Canvas, Point } from "../raster/canvas.ts";
import {
  drawBitmapText,
  drawStrokedText,
  type Lettering,
  type Ratio,
  textHeight,
  textWidth,
} from "../raster/lettering.ts";
import { parseStrokeFont, type StrokeFont } from "../raster/stroke-font.ts";
import {
  DEFAULT_FONT,
  grError,
  grFontNotFound,
  grInvalidFont,
  grInvalidFontNum,
  HORIZ_DIR,
  LEFT_TEXT,
  USER_CHAR_SIZE,
  VERT_DIR,
} from "./constants.ts";
import { screenX, screenY } from "./coordinates.ts";
import { getx, gety, moverel } from "./settings.ts";
import { drawing, fail, type Graphics, graphics, variables } from "./state.ts";
import type { textsettingstype } from "./structs.ts";

/** How sizes 1 to 10 scale a stroke font. */
const SIZES: readonly Ratio[] = [
  [3, 5],
  [2, 3],
  [3, 4],
  [1, 1],
  [4, 3],
  [5, 3],
  [2, 1],
  [5, 2],
  [3, 1],
  [4, 1],
];

const MAX_FONTS = 20;
const DIGIT_ZERO = 0x30;
const LETTER_O = 0x4f;

const parsed = new WeakMap<Uint8Array, StrokeFont | undefined>();

/** The font, or an error code. A file on the disk takes the place of the built-in one. */
function loadFont(number: number): StrokeFont | number {
  const state = variables();
  const name = state.fontFiles[number];
  if (name === undefined) return grInvalidFontNum;
  state.lastFontFile = name;
  const registered = state.registered.get(name);
  if (registered) return registered;
  const file = machine().disk.read(filePath(machine(), name) ?? name) ?? machine().rom.file(rules().fontFolder + name);
  if (!file) return grFontNotFound;
  if (!parsed.has(file)) parsed.set(file, parseStrokeFont(file));
  return parsed.get(file) ?? grInvalidFont;
}

/** The driver is told only the low bytes of the direction and the size. */
function lettering({ settings, userSize }: Graphics): Lettering {
  const { direction, charsize, horiz, vert } = settings.text;
  const size = SIZES[Math.min(charsize & 0xff, SIZES.length) - 1];
  const turned = (direction & 0xff) !== HORIZ_DIR;
  return {
    font: settings.font,
    vertical: settings.font ? turned : direction === VERT_DIR,
    turned,
    dot: settings.dot,
    along: size ?? userSize.along,
    across: size ?? userSize.across,
    horiz,
    vert,
  };
}

/** A font that cannot be had gives way to the 8×8 font at size 1. */
export function settextstyle(font: number, direction: number, charsize: number): void {
  const { settings } = graphics();
  const loaded = int(font) === DEFAULT_FONT ? undefined : loadFont(int(font));
  if (typeof loaded === "number") {
    fail(loaded);
    settextstyle(DEFAULT_FONT, direction, 1);
    return;
  }
  Object.assign(settings.text, { font: int(font), direction: int(direction), charsize: int(charsize) });
  settings.font = loaded;
  settings.dot = charsize & 31 || 1;
}

export function settextjustify(horiz: number, vert: number): void {
  if (unsigned(horiz) > 2 || unsigned(vert) > 2) fail();
  else Object.assign(graphics().settings.text, { horiz: int(horiz), vert: int(vert) });
}

export function setusercharsize(multx: number, divx: number, multy: number, divy: number): void {
  const open = graphics();
  if (int(divx) === 0 || int(divy) === 0) return;
  open.userSize = { along: [int(multx), int(divx)], across: [int(multy), int(divy)] };
  open.settings.text.charsize = USER_CHAR_SIZE;
}

export function gettextsettings(texttypeinfo: Partial<textsettingstype> = {}): textsettingstype {
  return Object.assign(texttypeinfo, variables().settings.text);
}

export function textwidth(textstring: string): number {
  return textWidth(lettering(graphics()), toBytes(textstring, machine().codePage));
}

export function textheight(_textstring: string): number {
  return textHeight(lettering(graphics()));
}

function canvasForBitmapText({ canvas }: Graphics): Canvas {
  if (!rules().bitmapTextLeavesViewport) return canvas;
  return { ...canvas, clip: { ...canvas.clip, left: 0, top: 0 } };
}

export function outtextxy(x: number, y: number, textstring: string): void {
  const open = drawing();
  const { rom, codePage } = machine();
  const { pen, font } = open.settings;
  const at: Point = [screenX(open, x), screenY(open, y)];
  const text = toBytes(textstring, codePage);
  if (font) {
    open.settings.strayed = drawStrokedText(open.canvas, pen, lettering(open), at, text);
    return;
  }
  const glyphs = open.device.habits.drawsZeroAsO ? text.map((code) => (code === DIGIT_ZERO ? LETTER_O : code)) : text;
  open.settings.strayed = drawBitmapText(canvasForBitmapText(open), pen.colour, rom, lettering(open), at, glyphs);
  // A driver of direct colour paints the dots with its brush, which stays in the pen's colour.
  open.setDirectColour("brush", pen.colour);
}

/** Only horizontal, left-justified text moves the current position. */
export function outtext(textstring: string): void {
  const { direction, horiz } = graphics().settings.text;
  outtextxy(getx(), gety(), textstring);
  if (direction === HORIZ_DIR && horiz === LEFT_TEXT) moverel(textwidth(textstring), 0);
}

/** Gives a number to a .CHR file on the disk. */
export function installuserfont(name: string): number {
  const { fontFiles } = variables();
  const file = `${dosName(name)?.split(".")[0]}.CHR`;
  if (fontFiles.includes(file)) return fontFiles.indexOf(file);
  if (fontFiles.length === MAX_FONTS) {
    fail();
    return grError;
  }
  fontFiles.push(file);
  return fontFiles.length - 1;
}

/** Takes a .CHR file in memory, or one of the names that C links a font in by. Gives the font's number. */
export function registerbgifont(font: ArrayBufferView | number): number {
  if (typeof font === "number") return font;
  const { fontFiles, registered } = variables();
  const file = bytesOf(font);
  const nameAt = file.indexOf(0x1a) + 3;
  const name = `${fromBytes(file.subarray(nameAt, nameAt + 4))}.CHR`;
  const parsedFont = parseStrokeFont(file);
  if (!parsedFont || !fontFiles.includes(name)) {
    fail(grInvalidFont);
    return grInvalidFont;
  }
  registered.set(name, parsedFont);
  return fontFiles.indexOf(name);
}

export function registerfarbgifont(font: ArrayBufferView | number): number {
  return registerbgifont(font);
}
