/** Draws an SVG as a PNG for print, with the font that we ship, so that it is the same on every machine. */
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** The page fetches these, and the command reads them from its package. */
export interface PngTools {
  readonly wasm: Uint8Array;
  readonly font: Uint8Array;
}

/** 240 dots to the inch. */
const ZOOM = 2.5;

/** The font has blanks for these, so they are drawn as the plain letters that they are made of. */
const BLANK_IN_FONT = /[℃℉\u212bⅤⅩ]/g;

let starting: Promise<void> | undefined;

export async function pngOf(svg: string, { wasm, font }: PngTools): Promise<Uint8Array> {
  starting ??= initWasm(new Uint8Array(wasm));
  await starting;
  const drawable = svg.replace(BLANK_IN_FONT, (sign) => sign.normalize("NFKC"));
  const renderer = new Resvg(drawable, { font: { fontBuffers: [font] }, fitTo: { mode: "zoom", value: ZOOM } });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
