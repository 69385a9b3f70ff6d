/** Errors and warnings, each with its place in the source. */
import { MAX_ERRORS, MAX_WARNINGS } from "./limits.ts";
import { MESSAGES, type MessageKey } from "./messages.ts";

export interface Diagnostic {
  severity: "error" | "warning";
  file: string;
  /** Both count from 1. A column is a UTF-16 code unit of `sourceLine`. */
  line: number;
  column: number;
  length: number;
  sourceLine: string;
  message: { en: string; zh: string };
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

const MAX_DETAIL = 80;
/** Of a long line, only this much is printed on either side of the caret. */
const CONTEXT = 100;
const WIDE = /[\u2e80-\ud7af\uff01-\uff60]/g;

export function startOf(name: string): Place {
  return { source: { name, text: "", system: false }, line: 1, offset: 0, length: 0 };
}

export function diagnose(at: Place, key: MessageKey, ...details: Detail[]): Diagnostic {
  const [en, zh] = MESSAGES[key].map((pattern) =>
    pattern.replace(/\{(\d)\}/g, (_, index) => String(details[index]).slice(0, MAX_DETAIL)),
  );
  return errorAt(at, { en, zh });
}

export function errorAt(at: Place, message: Diagnostic["message"]): Diagnostic {
  const { name, text } = at.source;
  const start = at.offset === 0 ? 0 : text.lastIndexOf("\n", at.offset - 1) + 1;
  const end = text.indexOf("\n", at.offset);
  const sourceLine = text.slice(start, end < 0 ? undefined : end);
  const column = at.offset - start + 1;
  const length = Math.max(1, Math.min(at.length, sourceLine.length - column + 1));
  return { severity: "error", file: name, line: at.line, column, length, sourceLine, message };
}

function headline({ file, line, column, severity, message }: Diagnostic, language: "en" | "zh"): string {
  const label = language === "en" ? severity : severity === "error" ? "错误" : "警告";
  return `${file}:${line}:${column}: ${label}: ${message[language]}`;
}

/** The place and the message, the source line, and a caret under the fault. */
export function formatDiagnostic(diagnostic: Diagnostic, language: "en" | "zh"): string {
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
  errors = 0;
  #warnings = 0;

  error(at: Place, key: MessageKey, ...details: Detail[]): void {
    this.#add(diagnose(at, key, ...details));
  }

  warn(at: Place, key: MessageKey, ...details: Detail[]): void {
    if (++this.#warnings > MAX_WARNINGS) return;
    this.diagnostics.push({ ...diagnose(at, key, ...details), severity: "warning" });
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

  #add(diagnostic: Diagnostic): void {
    if (++this.errors > MAX_ERRORS) {
      const [en, zh] = MESSAGES.tooManyErrors;
      throw new FatalError({ ...diagnostic, message: { en, zh } });
    }
    const last = this.diagnostics.at(-1);
    const isEcho = last?.line === diagnostic.line && last.message.en === diagnostic.message.en;
    if (!isEcho) this.diagnostics.push(diagnostic);
  }
}
