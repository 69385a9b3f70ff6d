import { addedIndex, gbIndex } from "./codepage.ts";

/** Fetches one of the files in `fonts/` by name, blocking until it is there. */
export type FontLoader = (name: string) => Uint8Array | undefined;

const HANZI_BYTES = 32;

/** Known by its name, which is all of an error's kind that crosses from a worker to the page. */
class MissingFont extends Error {
  override readonly name = "MissingFont";
}

/** The machine's built-in font files, each fetched the first time it is needed. */
export class CharacterRom {
  readonly #load: FontLoader;
  readonly #files = new Map<string, Uint8Array>();

  constructor(load: FontLoader) {
    this.#load = load;
  }

  file(name: string): Uint8Array | undefined {
    const file = this.#files.get(name) ?? this.#load(name);
    if (file) this.#files.set(name, file);
    return file;
  }

  /** A code page 437 glyph: one byte a scan line, the leftmost pixel in the top bit. */
  glyph(code: number, height: 8 | 14 | 16): Uint8Array {
    return this.required(`VGA8X${height}.BIN`).subarray(code * height, (code + 1) * height);
  }

  /** A Chinese glyph: two bytes a scan line, 16 lines. */
  hanzi(lead: number, trail: number): Uint8Array {
    const added = addedIndex(lead, trail);
    const start = (added ?? gbIndex(lead, trail)) * HANZI_BYTES;
    return this.required(added === undefined ? "HZK16.BIN" : "GBK16.BIN").subarray(start, start + HANZI_BYTES);
  }

  /** Throws if the file cannot be fetched. */
  required(name: string): Uint8Array {
    const file = this.file(name);
    if (!file) throw new MissingFont(`The font ${name} could not be loaded.`);
    return file;
  }
}
