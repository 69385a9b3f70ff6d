/** Builds a project for a user who is to be told, in words, whatever goes wrong with it. */
import { type CProgram, type Diagnostic, formatDiagnostic, RuntimeFault } from "../compiler/index.ts";
import type { Language } from "../program/language.ts";
import type { Probe } from "../program/probe.ts";
import type { Project } from "../program/project.ts";
import { build } from "./build.ts";
import type { FileSet } from "./file-set.ts";

/** With their lines and carets, this many fit on a text screen. */
const ERRORS_SHOWN = 5;

/** The project does not compile. The message has its first errors. */
export class BuildError extends Error {
  /** The page knows it by this. */
  override readonly name = "BuildError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[], language: Language) {
    const errors = diagnostics.filter(({ severity }) => severity === "error").slice(0, ERRORS_SHOWN);
    super(errors.map((error) => formatDiagnostic(error, language)).join("\n"));
    this.diagnostics = diagnostics;
  }
}

export interface LoadOptions {
  language?: Language;
  probe?: Probe;
}

/** Throws a `BuildError`. A fault that stops the program tells of itself in the language too, if one is named. */
export function loadProject(project: Project, files: FileSet, { language, probe }: LoadOptions = {}): CProgram {
  const { diagnostics, program } = build(project, files, probe);
  if (!program) throw new BuildError(diagnostics, language ?? "en");
  const main = (quirks: ReadonlySet<string>): unknown => {
    try {
      return program.main(quirks);
    } catch (error) {
      if (language && error instanceof RuntimeFault) error.message = formatDiagnostic(error.diagnostic, language);
      throw error;
    }
  };
  return { ...program, main };
}
