/**
 * The compiler, for C and C++ alike.
 *
 *   each source file:  bytes ─▶ lexer ─▶ preprocessor ─▶ parser, with meaning ─▶ translation ─▶ object file
 *   the program:       object files ─▶ linker
 *   each function:     at its first call, passes ─▶ javascript
 *
 * The parser has each piece checked as it is read, and what is C++ made into C, so the only tree that is ever built is
 * the tree of C. From the object file on, code is in the form of `form/code.ts`.
 */

import { needsAllGbk } from "../../bios/codepage.ts";
import { DIALECTS, type Dialect } from "../program/dialect.ts";
import type { Probe } from "../program/probe.ts";
import { dialectOf, isCpp, MAX_CPU } from "../program/project.ts";
import { parseSwitches } from "../program/switches.ts";
import { MODELS, type ModelName } from "../runtime/model.ts";
import { DEFAULT_CPU } from "../runtime/runtime.ts";
import { type Diagnostic, FatalError, Reporter, startOf } from "./diagnostics.ts";
import type { FormListener } from "./executable.ts";
import { link } from "./linker/index.ts";
import type { FileAccess } from "./preprocessor/files.ts";
import { type CProgram, makeProgram } from "./program.ts";
import { farHeapEnd } from "./real-size.ts";
import { type Recipe, SourceCompiler } from "./source-files.ts";
import type { Reviewer } from "./symbols/review.ts";

export { type Diagnostic, formatDiagnostic, RuntimeFault } from "./diagnostics.ts";
export { decodeSource } from "./encoding.ts";
export { type CProgram, DEFAULT_CPU };

/** Keeps the last program's object files and headers, so that only what has changed is compiled again. */
export class BuildCache {
  #compiler: SourceCompiler | undefined;

  compilerFor(recipe: Recipe): SourceCompiler {
    const isSame = JSON.stringify(this.#compiler?.recipe) === JSON.stringify(recipe);
    if (!this.#compiler || !isSame) this.#compiler = new SourceCompiler(recipe);
    return this.#compiler;
  }
}

export interface CompileOptions extends FileAccess {
  /** See `dialectOf`. */
  dialect?: Dialect;
  model?: ModelName;
  /** Such as "-K -DDEBUG". */
  switches?: string;
  /** Whether an array overrun stops the program. */
  checked?: boolean;
  /** In steps a millisecond. By default, the dialect's. */
  cpu?: number | "unlimited";
  probe?: Probe;
  cache?: BuildCache;
  /** For a check against the real compiler. */
  reviewer?: Reviewer;
  /** For work on the compiler. It is called as the program runs, at each function's first call. */
  showForm?: FormListener;
}

export function recipeFor(names: readonly string[], options: CompileOptions): Recipe {
  return {
    model: MODELS[options.model ?? "small"],
    rules: DIALECTS[dialectOf({ ...options, sources: names })],
    isChecked: options.checked ?? false,
    switches: parseSwitches(options.switches),
    encoding: options.encoding,
    keepsNames: options.probe !== undefined,
  };
}

function build(names: readonly string[], options: CompileOptions, reporter: Reporter): CProgram | undefined {
  const { probe, cache = new BuildCache(), showForm } = options;
  const dialect = dialectOf({ ...options, sources: names });
  const recipe = recipeFor(names, options);
  const sources = names.map((name) => ({ name, isCpp: isCpp(name, options) }));
  const compiled = cache.compilerFor(recipe).compile(sources, options, reporter, options.reviewer);
  if (!compiled) return undefined;
  const { files, codePage } = compiled;
  const [name = "NONAME.C"] = names;
  const objects = files.map(({ object }) => object);
  const linked = link(objects, recipe, startOf(name), reporter);
  if (!linked) return undefined;
  const facts = files.map((file) => file.facts);
  const program = makeProgram(linked, {
    name,
    codePage,
    dialect,
    cpu: options.cpu ?? recipe.rules.cpu,
    probe,
    showForm,
    debugFiles: files.flatMap(({ debug }) => debug ?? []),
    heapEnd: farHeapEnd(
      linked,
      facts.map(({ code }) => code),
    ),
    expectsUcdosFonts: facts.some(({ readsUcdosLayout }) => readsUcdosLayout),
  });
  return {
    ...program,
    usesAllGbk: codePage === 936 && facts.some(({ foreignStrings }) => foreignStrings.some(needsAllGbk)),
  };
}

/** There is a program unless there is an error. */
export function compile(
  files: readonly string[],
  options: CompileOptions,
): { diagnostics: Diagnostic[]; program?: CProgram } {
  const { cpu } = options;
  if (typeof cpu === "number" && !(Number.isInteger(cpu) && cpu >= 1 && cpu <= MAX_CPU)) {
    throw new Error(`the CPU speed must be "unlimited" or a whole number from 1 to ${MAX_CPU}, not ${cpu}`);
  }
  const reporter = new Reporter();
  const { diagnostics } = reporter;
  try {
    return { diagnostics, program: build(files, options, reporter) };
  } catch (error) {
    if (!(error instanceof FatalError)) throw error;
    return { diagnostics: [...diagnostics, error.diagnostic] };
  }
}
