/** Finds and reads the files of one compilation: the user's own, and the library's headers. */

import { giveUp, type Place, type SourceFile } from "../diagnostics.ts";
import { readSource } from "../encoding.ts";
import { headerText } from "../headers.ts";
import { MAX_SOURCE_BYTES, MAX_TOTAL_BYTES } from "../limits.ts";

export type Reader = (name: string) => Uint8Array | undefined;

const CPP_HEADERS = /^(\w*stream|iomanip|strstrea|constrea)(\.h)?$|\.hpp$|^[a-z_]+$/;

export class Files {
  /** Whether any file was in GBK. */
  chinese = false;
  readonly #read: Reader;
  #bytes = 0;

  constructor(read: Reader) {
    this.#read = read;
  }

  own(name: string, at: Place): SourceFile | undefined {
    const bytes = this.#read(name);
    if (!bytes) return undefined;
    this.#count(name, bytes.length, at);
    const { text, chinese } = readSource(bytes);
    if (text.includes("\0")) giveUp(at, "notText", name);
    this.chinese ||= chinese;
    return { name, text, system: false };
  }

  /** Any drive and folders are left off, so that `c:\tc\include\dos.h` works and no path leads out of the program. */
  header(path: string, quoted: boolean, at: Place): SourceFile {
    const name =
      path
        .split(/[\\/:]/)
        .at(-1)
        ?.trim() ?? "";
    const text = headerText(name.toLowerCase());
    const own = quoted || text === undefined ? this.own(name, at) : undefined;
    if (own) return own;
    if (text === undefined)
      giveUp(at, !quoted && CPP_HEADERS.test(name.toLowerCase()) ? "cPlusPlus" : "noHeader", `<${name}>`);
    return { name: name.toLowerCase(), text, system: true };
  }

  /** Even an empty file costs something, so that files which include each other many times over are refused too. */
  #count(name: string, bytes: number, at: Place): void {
    this.#bytes += Math.max(bytes, 1024);
    if (bytes > MAX_SOURCE_BYTES || this.#bytes > MAX_TOTAL_BYTES) {
      giveUp(at, "tooLarge", name, MAX_SOURCE_BYTES >> 20, MAX_TOTAL_BYTES >> 20);
    }
  }
}
