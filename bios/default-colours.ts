/**
 * The 256 colours that the BIOS loads for mode 13h.
 *
 *   0 ── the 16 of text ── 16 ── greys ── 32 ── nine colour wheels of 24 hues ── 248 ── black
 */
import type { Vga } from "./vga.ts";

const GREYS: readonly number[] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];

/** The five levels that a primary takes in each wheel: bright, middling and dark, each strong, pale and paler. */
const WHEELS: readonly (readonly number[])[] = [
  [0, 16, 31, 47, 63],
  [31, 39, 47, 55, 63],
  [45, 49, 54, 58, 63],
  [0, 7, 14, 21, 28],
  [14, 17, 21, 24, 28],
  [20, 22, 24, 26, 28],
  [0, 4, 8, 12, 16],
  [8, 10, 12, 14, 16],
  [11, 12, 13, 15, 16],
];

/** Which of those levels red has, round a wheel that starts at blue. Green and blue follow, a third of a turn apart. */
const RED_LEVELS: readonly number[] = [0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0];
const HUES = RED_LEVELS.length;
const BROWN = 6;

/** Red, green and blue, from 0 to 63, of one of the usual 16 colours. */
export function textColour(colour: number): number[] {
  if (colour === BROWN) return [42, 21, 0];
  const brightness = colour & 8 ? 21 : 0;
  return [4, 2, 1].map((bit) => (colour & bit ? 42 : 0) + brightness);
}

function wheel(levels: readonly number[]): number[][] {
  const level = (hue: number): number => levels[RED_LEVELS[hue % HUES]];
  return RED_LEVELS.map((_, hue) => [level(hue), level(hue + (2 * HUES) / 3), level(hue + HUES / 3)]);
}

export function loadDefaultColours(vga: Vga): void {
  const colours = [
    ...Array.from({ length: 16 }, (_, colour) => textColour(colour)),
    ...GREYS.map((level) => [level, level, level]),
    ...WHEELS.flatMap(wheel),
  ];
  for (let index = 0; index < 256; index++) {
    const [red, green, blue] = colours[index] ?? [0, 0, 0];
    vga.setDac(index, red, green, blue);
  }
}
