/** A small picture of a colour, a fill, a line or a font, drawn by the library itself. */
import { coloursOf } from "../../../../../bios/frame-colours.ts";
import type { Frame } from "../../../../../bios/scan-out.ts";
import { FONT_URLS } from "../../../../../fonts/index.ts";
import type { Constants } from "../../../../compiler/manual/index.ts";
import { play } from "../../../../launch/play.ts";
import * as graphics from "../../../../turboc/graphics.ts";

const WIDTH = 40;
const HEIGHT = 18;
const NATURAL_SIZE = 4;
const SOME_PATTERN = 0xf0c0;

/** The value of a constant is its place in its set. */
const SCENES: Readonly<Record<NonNullable<Constants["swatch"]>, (value: number) => void>> = {
  colour: (value) => fill(graphics.SOLID_FILL, value),
  fill: (value) => fill(value, graphics.WHITE),
  line: (value) => {
    graphics.setlinestyle(value, SOME_PATTERN, graphics.THICK_WIDTH);
    graphics.line(0, HEIGHT / 2, WIDTH, HEIGHT / 2);
  },
  font: write,
};

function fill(pattern: number, colour: number): void {
  graphics.setfillstyle(pattern, colour);
  graphics.bar(0, 0, WIDTH, HEIGHT);
}

/** Each stroke font is scaled to fill the swatch's width. */
function write(font: number): void {
  const isBitmap = font === graphics.DEFAULT_FONT;
  graphics.settextstyle(font, graphics.HORIZ_DIR, isBitmap ? 1 : NATURAL_SIZE);
  const width = graphics.textwidth("Abc");
  if (!isBitmap) graphics.setusercharsize(WIDTH - 4, width, WIDTH - 4, width);
  graphics.outtextxy(2, HEIGHT - 3 - graphics.textheight("A"), "Abc");
}

const fonts = new Map<string, Uint8Array>();

/** A program cannot wait for a font on this thread. So it is run once to learn which it needs, and then again. */
async function draw(scene: () => void): Promise<Frame> {
  const missing = new Set<string>();
  const font = (name: string): Uint8Array | undefined => {
    if (!fonts.has(name)) missing.add(name);
    return fonts.get(name);
  };
  const main = (): void => {
    graphics.initgraph(graphics.DETECT, 0, "");
    scene();
  };
  const { frame } = play({ main, dialect: "tc3" }, { fonts: font });
  if (missing.size === 0) return frame;
  for (const name of missing) {
    const response = await fetch(FONT_URLS.get(name) ?? name);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    fonts.set(name, new Uint8Array(await response.arrayBuffer()));
  }
  return draw(scene);
}

function corner(frame: Frame): ImageData {
  const colours = coloursOf(frame, frame.pixels.subarray(0, HEIGHT * frame.width));
  const image = new ImageData(WIDTH, HEIGHT);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const colour = colours[Math.floor(at / WIDTH) * frame.width + (at % WIDTH)];
    image.data.set([colour >> 16, (colour >> 8) & 255, colour & 255, 255], 4 * at);
  }
  return image;
}

const images = new Map<string, Promise<ImageData>>();

/** The canvas is filled a moment later. If its font cannot be fetched, it goes. */
export function swatchOf(name: string, { names, swatch }: Constants): HTMLCanvasElement | undefined {
  if (!swatch) return undefined;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT, className: "swatch" });
  const image = images.get(name) ?? draw(() => SCENES[swatch](names.indexOf(name))).then(corner);
  images.set(name, image);
  image.then(
    (drawn) => canvas.getContext("2d")?.putImageData(drawn, 0, 0),
    () => {
      images.delete(name);
      canvas.remove();
    },
  );
  return canvas;
}
