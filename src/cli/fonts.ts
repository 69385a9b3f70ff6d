import { readFileSync } from "node:fs";
import { FONT_URLS } from "../../fonts/index.ts";

const loaded = new Map<string, Uint8Array>();

/** The machine's built-in fonts, from the package's own files. */
export function loadFont(name: string): Uint8Array | undefined {
  const url = FONT_URLS.get(name);
  if (url && !loaded.has(name)) loaded.set(name, new Uint8Array(readFileSync(url)));
  return loaded.get(name);
}
