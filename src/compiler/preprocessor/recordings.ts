/**
 * A header is read once. What came of it is kept, with all that this depended on: the macros that it looked at, and the
 * files that it included. Wherever those are the same again, the recording takes the place of reading.
 */
import type { SourceFile } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { Settings } from "../symbols/context.ts";
import type { Inclusion } from "./files.ts";
import { preludeFor, switchDefinitions } from "./prelude.ts";
import type { TableUse } from "./tables.ts";

/** A header with a guard needs two: one for its first inclusion in a file, and one for the later ones. */
const MOST_OF_A_HEADER = 8;

export interface Recording {
  /** One for each of the preprocessor's tables. */
  readonly uses: readonly TableUse<unknown>[];
  readonly inclusions: readonly Inclusion[];
  readonly tokens: readonly Token[];
  /** For the limits: how many tokens its macros produced, and how much deeper its own includes went. */
  readonly produced: number;
  readonly height: number;
}

/** For compilations that all have the same settings, but for the language. */
export class Recordings {
  readonly #byHeader = new WeakMap<SourceFile, Recording[]>();
  readonly #preludes = new Map<boolean, SourceFile[]>();

  of(header: SourceFile): readonly Recording[] {
    return this.#byHeader.get(header) ?? [];
  }

  keep(header: SourceFile, recording: Recording): void {
    this.#byHeader.set(header, [recording, ...this.of(header)].slice(0, MOST_OF_A_HEADER));
  }

  /** What stands before every source file. These are recorded as headers are, so they must stay the same objects. */
  preludes(settings: Settings): readonly SourceFile[] {
    const preludes = this.#preludes.get(settings.isCpp) ?? [preludeFor(settings), switchDefinitions(settings)];
    this.#preludes.set(settings.isCpp, preludes);
    return preludes;
  }
}
