/** Draws an SVG as a PNG for print, with our own font, so that it is the same on every machine. */
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** The page fetches these, and the command reads them from its package. */
export interface PngTools {
  readonly wasm: Uint8Array;
  readonly font: Uint8Array;
}

/** 240 dots to the inch. */
const ZOOM = 2.5;

let starting: Promise<void> | undefined;

export async function pngOf(svg: string, { wasm, font }: PngTools): Promise<Uint8Array> {
  starting ??= initWasm(new Uint8Array(wasm));
  await starting;
  const renderer = new Resvg(svg, { font: { fontBuffers: [font] }, fitTo: { mode: "zoom", value: ZOOM } });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
