/** The C and C++ files of a project, and what each includes. A file is read when it is first asked about. */

import { readBytes } from "../../bios/contents.ts";
import { folderOf } from "../../bios/disk.ts";
import { MAX_SOURCE_BYTES } from "../compiler/limits.ts";
import { Finder } from "../launch/file-set.ts";
import { isSource, isSourceOrHeader } from "../program/file-kinds.ts";
import type { FileMap } from "./file-map.ts";
import { type Outline, outlineOf } from "./outline.ts";

const NOTHING = new Uint8Array();

export class Code {
  readonly files: FileMap;
  /** Every `.C` and `.CPP` file, in order. */
  readonly sources: readonly string[];
  /** It knows only the sources and the headers. */
  readonly finder: Finder;
  readonly #paths: readonly string[];
  /** Where an `#include` leads from a folder. Most files of a folder have the same ones. */
  readonly #found = new Map<string, string | undefined>();

  constructor(files: FileMap) {
    this.files = files;
    this.#paths = [...files.keys()].filter(isSourceOrHeader).sort();
    this.sources = this.#paths.filter(isSource);
    this.finder = new Finder(this.#paths);
  }

  /** A file that is missing, or too large for the compiler, counts as empty. The compiler says what is wrong. */
  outline(path: string): Outline {
    const contents = this.files.get(path) ?? NOTHING;
    return outlineOf(contents.length > MAX_SOURCE_BYTES ? NOTHING : readBytes(contents));
  }

  /** These files and all that they include, however indirectly. */
  withIncluded(paths: readonly string[]): string[] {
    const all = new Set(paths);
    for (const path of all) for (const included of this.#includedBy(path)) all.add(included);
    return [...all];
  }

  /** The outlines of these files and of all that they include. */
  outlines(paths: readonly string[]): Outline[] {
    return this.withIncluded(paths).map((path) => this.outline(path));
  }

  /** The sources that no file includes, and which therefore have to be linked. */
  linkable(): string[] {
    const included = new Set(this.#paths.flatMap((path) => this.#includedBy(path)));
    return this.sources.filter((path) => !included.has(path));
  }

  /** Whether a source has a `main`, itself or in a file that it includes. */
  hasMain(path: string): Outline["hasMain"] {
    const answers = this.outlines([path]).map(({ hasMain }) => hasMain);
    return answers.find((answer) => answer === "yes") ?? answers.find((answer) => answer === "maybe") ?? "no";
  }

  #includedBy(path: string): string[] {
    const folder = folderOf(path);
    return this.outline(path).includes.flatMap((written) => {
      const key = `${folder}|${written}`;
      if (!this.#found.has(key)) this.#found.set(key, this.finder.find(written, [folder]));
      return this.#found.get(key) ?? [];
    });
  }
}
