/** Errors and warnings, each with its place in the source. */
import { type Language, type Pair, phrase } from "../program/language.ts";
import { MAX_ERRORS, MAX_WARNINGS } from "./limits.ts";
import { MESSAGES, type MessageKey } from "./messages/index.ts";

export interface Diagnostic {
  /** A refusal is of what runs here, and the real compiler does not build. Only a check gives them. */
  severity: "error" | "refusal" | "warning";
  /** The name of its kind, such as "noHeader" or Borland's "pia". */
  code: string;
  file: string;
  /** Both count from 1. A column is a UTF-16 code unit of `sourceLine`. */
  line: number;
  column: number;
  length: number;
  sourceLine: string;
  message: { en: string; zh: string };
  mend?: Mend;
}

/** Puts a text in the place of a stretch of a source file's. */
export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** A safe way to end a refusal. One without edits is to save the file with CR LF, and no byte order mark. */
export interface Mend {
  readonly title: Diagnostic["message"];
  /** The file as it was checked. The edits fit no other text. */
  readonly source: SourceFile;
  readonly edits: readonly Edit[];
}

export interface SourceFile {
  readonly name: string;
  readonly text: string;
  /** One of the library's own headers. */
  readonly system: boolean;
}

export interface Place {
  readonly source: SourceFile;
  readonly line: number;
  readonly offset: number;
  readonly length: number;
}

export type Detail = string | number;

const SEVERITIES: Readonly<Record<Diagnostic["severity"], Pair>> = {
  error: ["error", "错误"],
  refusal: ["refused", "不接受"],
  warning: ["warning", "警告"],
};
/** Room for a list of overloads, but not for a whole line of junk. */
const MAX_DETAIL = 400;
/** Of a long line, only this much is printed on either side of the caret. */
const CONTEXT = 100;
const WIDE = /[\u2e80-\ud7af\uff01-\uff60]/g;

export function startOf(name: string): Place {
  return { source: { name, text: "", system: false }, line: 1, offset: 0, length: 0 };
}

function inBothLanguages(key: MessageKey, details: readonly Detail[]): Diagnostic["message"] {
  const shown = details.map((detail) => {
    const text = String(detail);
    return text.length > MAX_DETAIL ? `${text.slice(0, MAX_DETAIL)}…` : text;
  });
  return { en: phrase("en", MESSAGES[key], ...shown), zh: phrase("zh", MESSAGES[key], ...shown) };
}

export function diagnose(at: Place, key: MessageKey, ...details: Detail[]): Diagnostic {
  return errorAt(at, inBothLanguages(key, details), key);
}

export function errorAt(at: Place, message: Diagnostic["message"], code = "fault"): Diagnostic {
  const { name, text } = at.source;
  const start = at.offset === 0 ? 0 : text.lastIndexOf("\n", at.offset - 1) + 1;
  const end = text.indexOf("\n", at.offset);
  const sourceLine = text.slice(start, end < 0 ? undefined : end);
  const column = at.offset - start + 1;
  const length = Math.max(1, Math.min(at.length, sourceLine.length - column + 1));
  return { severity: "error", code, file: name, line: at.line, column, length, sourceLine, message };
}

export function headline({ file, line, column, severity, message }: Diagnostic, language: Language): string {
  const label = phrase(language, SEVERITIES[severity]);
  return `${file}:${line}:${column}: ${label}: ${message[language]}`;
}

/** The place and the message, the source line, and a caret under the fault. */
export function formatDiagnostic(diagnostic: Diagnostic, language: Language): string {
  const { sourceLine, column, length } = diagnostic;
  if (sourceLine === "") return headline(diagnostic, language);
  const from = Math.max(0, column - 1 - CONTEXT);
  const shown = sourceLine.slice(from, column + CONTEXT).replace(/[^\P{Cc}\t]/gu, " ");
  const before = shown.slice(0, column - 1 - from).replace(WIDE, "  ");
  const caret = `${before.replace(/[^\t]/g, " ")}^${"~".repeat(Math.min(length, CONTEXT) - 1)}`;
  return `${headline(diagnostic, language)}\n${shown}\n${caret}`;
}

/** Ends a running program: division by zero, stack overflow, or an overrun in checked mode. */
export class RuntimeFault extends Error {
  /** Of an error's kind, only its name crosses from a worker to the page. */
  override readonly name = "RuntimeFault";
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(headline(diagnostic, "en"));
    this.diagnostic = diagnostic;
  }
}

/** Abandons the statement, declaration or directive at hand. */
export class CompileError extends Error {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(diagnostic.message.en);
    this.diagnostic = diagnostic;
  }
}

/** Abandons the whole compilation. */
export class FatalError extends CompileError {}

export function fail(at: Place, key: MessageKey, ...details: Detail[]): never {
  throw new CompileError(diagnose(at, key, ...details));
}

export function giveUp(at: Place, key: MessageKey, ...details: Detail[]): never {
  throw new FatalError(diagnose(at, key, ...details));
}

export class Reporter {
  readonly diagnostics: Diagnostic[] = [];
  /** Both count what is said twice, too. */
  errors = 0;
  warnings = 0;

  error(at: Place, key: MessageKey, ...details: Detail[]): void {
    this.#add(diagnose(at, key, ...details));
  }

  /** The library's own code is not the reader's to mend. */
  warn(at: Place, key: MessageKey, ...details: Detail[]): void {
    if (at.source.system || this.warnings === MAX_WARNINGS) return;
    this.#addWarning({ ...diagnose(at, key, ...details), severity: "warning" });
  }

  /** Takes over what another has noted, as far as the limits allow. */
  adopt(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) {
      if (diagnostic.severity === "error") this.#add(diagnostic);
      else if (this.warnings < MAX_WARNINGS) this.#addWarning(diagnostic);
    }
  }

  /** Runs `work`, noting the error that abandons it, if any. Says whether it came to its end. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof CompileError) || error instanceof FatalError) throw error;
      this.#add(error.diagnostic);
      return false;
    }
  }

  #addWarning(diagnostic: Diagnostic): void {
    this.warnings++;
    this.#note(diagnostic);
  }

  #add(diagnostic: Diagnostic): void {
    this.errors++;
    if (this.errors > MAX_ERRORS)
      throw new FatalError({ ...diagnostic, message: inBothLanguages("tooManyErrors", []) });
    this.#note(diagnostic);
  }

  /** A template's line is read once for each instance, and a macro may repeat its argument: once is enough. */
  #note(diagnostic: Diagnostic): void {
    const { file, line, message } = diagnostic;
    const isEcho = this.diagnostics.some(
      (each) => each.file === file && each.line === line && each.message.en === message.en,
    );
    if (!isEcho) this.diagnostics.push(diagnostic);
  }
}
