/** Compiles a program's files without linking them, for a tool that wants both their tokens and their symbols. */
import { isCpp } from "../program/project.ts";
import { type Diagnostic, FatalError, Reporter } from "./diagnostics.ts";
import type { ObjectFile } from "./form/object-file.ts";
import { type CompileOptions, recipeFor } from "./index.ts";
import type { Token } from "./lexer.ts";
import { preprocess } from "./preprocessor/directives.ts";
import { Files } from "./preprocessor/files.ts";
import { Recordings } from "./preprocessor/recordings.ts";
import { SourceCompiler } from "./source-files.ts";

export interface ReadFile {
  readonly isCpp: boolean;
  /** After the preprocessor. */
  readonly tokens: readonly Token[];
  readonly object: ObjectFile;
}

/** There are no files if there is an error. */
export function readFiles(
  names: readonly string[],
  options: CompileOptions,
): { error?: Diagnostic; files: ReadFile[] } {
  const recipe = recipeFor(names, options);
  const reporter = new Reporter();
  const sources = names.map((name) => ({ name, isCpp: isCpp(name, options) }));
  const firstError = (): Diagnostic | undefined => reporter.diagnostics.find(({ severity }) => severity === "error");
  try {
    const compiled = new SourceCompiler(recipe).compile(sources, options, reporter)?.files ?? [];
    // A compiled file does not keep its tokens, since most builds have no use for them.
    const [texts, recordings] = [new Files(options), new Recordings()];
    const files = compiled.map(({ source, isCpp, object }) => {
      const { tokens } = preprocess(source, texts, recordings, { ...recipe, isCpp, reporter });
      return { isCpp, tokens, object };
    });
    return { error: firstError(), files };
  } catch (error) {
    if (!(error instanceof FatalError)) throw error;
    return { error: firstError() ?? error.diagnostic, files: [] };
  }
}
