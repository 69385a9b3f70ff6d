/** What every part of a review knows of the source file at hand. */
import { DIALECTS, type Dialect } from "../../program/dialect.ts";
import type { Mend, SourceFile } from "../diagnostics.ts";
import { Findings, insertion, mendOf } from "./findings.ts";
import { REAL_LIBRARIES, type RealLibrary, SYS_HEADERS } from "./real-library.ts";
import { STRICTNESS, type Strictness } from "./strictness.ts";
import { TokenList } from "./token-list.ts";

export function withFolder(header: string): string {
  return SYS_HEADERS.has(header) ? `sys/${header}` : header;
}

export class Subject {
  readonly source: SourceFile;
  readonly isCpp: boolean;
  readonly strictness: Strictness;
  readonly library: RealLibrary;
  readonly findings: Findings;
  /** The source file and the program's own headers that it includes. */
  readonly ownFiles: Set<SourceFile>;
  /** The library's headers that those include, without `.h`. */
  readonly libraryHeaders = new Set<string>();
  /** There are none until the preprocessor has finished. */
  tokens = new TokenList([]);

  constructor(source: SourceFile, isCpp: boolean, dialect: Dialect) {
    this.source = source;
    this.isCpp = isCpp;
    this.strictness = STRICTNESS[dialect];
    this.library = REAL_LIBRARIES[dialect];
    this.findings = new Findings(DIALECTS[dialect].title);
    this.ownFiles = new Set([source]);
  }

  includesOneOf(headers: readonly string[] = []): boolean {
    return headers.some((header) => this.libraryHeaders.has(header));
  }

  /** Of a name that our headers have declared: whether the real ones would have too. */
  isReallyDeclared(name: string): boolean {
    const homes = this.library.homes.get(name);
    return !this.library.lackedNames.has(name) && (!homes || this.includesOneOf(homes));
  }

  /** Puts an `#include` before the source file's first directive if that is one too, or else at its start. */
  including(header: string): Mend | undefined {
    const { source } = this;
    // In C that header's macros would take the place of the program's own functions.
    if (header === "stdlib.h" && !this.isCpp && /\b(max|min)\s*\(/.test(source.text)) return undefined;
    const line = `#include <${withFolder(header)}>`;
    const [comments] = /^(?:\s|\/\*[\s\S]*?\*\/|\/\/.*)*/.exec(source.text) ?? [""];
    const offset = comments.endsWith("\n") && source.text[comments.length] === "#" ? comments.length : 0;
    return mendOf({ source, line: 1, offset, length: 0 }, [insertion(offset, `${line}\n`)], "add", line);
  }
}
