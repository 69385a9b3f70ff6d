/** Compiles each of a program's source files by itself to an object file, unless it has been compiled as it is. */
import type { CodePage } from "../../bios/codepage.ts";
import type { Switches } from "../program/switches.ts";
import { type Diagnostic, giveUp, Reporter, type SourceFile, startOf } from "./diagnostics.ts";
import { needsChinese } from "./encoding.ts";
import { type FileFacts, factsOf } from "./file-facts.ts";
import type { ObjectFile, Target } from "./form/object-file.ts";
import { LibraryCopies } from "./library-copies.ts";
import { withoutStd } from "./newer-compilers.ts";
import { translationUnit } from "./parser/declarations.ts";
import { leadingDeclarations, type SharedDeclarations, SharedStarts } from "./parser/shared-declarations.ts";
import { type Preprocessed, preprocess } from "./preprocessor/directives.ts";
import { type FileAccess, Files, type Inclusion } from "./preprocessor/files.ts";
import { Recordings } from "./preprocessor/recordings.ts";
import { reportStrays } from "./preprocessor/strays.ts";
import { type Settings, Unit } from "./symbols/context.ts";
import { Globals } from "./symbols/globals.ts";
import type { Review, Reviewer } from "./symbols/review.ts";
import { translate } from "./translation/object-file.ts";
import type { DebugFile } from "./watching/debug-info.ts";

/** All that an object file depends on, beside its source, its headers and the code page. */
export interface Recipe extends Target {
  readonly switches: Switches;
  readonly encoding: string | undefined;
  /** Whether a debugger is to be served. */
  readonly keepsNames: boolean;
}

export interface SourceName {
  readonly name: string;
  readonly isCpp: boolean;
}

export interface CompiledFile {
  readonly source: SourceFile;
  readonly isCpp: boolean;
  readonly inclusions: readonly Inclusion[];
  readonly facts: FileFacts;
  readonly codePage: CodePage;
  readonly warnings: readonly Diagnostic[];
  readonly object: ObjectFile;
  readonly debug: DebugFile | undefined;
  readonly review: Review | undefined;
}

/** A file that has been through the preprocessor. All of a program's are held at once, so each holds little. */
interface ReadFile extends Omit<Preprocessed, "macros"> {
  readonly source: SourceFile;
  readonly isCpp: boolean;
  /** What comes before its `tokens`, if other files begin with that too. */
  readonly start?: SharedDeclarations;
  /** Only for a debugger. */
  readonly macros: Preprocessed["macros"] | undefined;
  readonly facts: FileFacts;
  readonly warnings: readonly Diagnostic[];
  readonly review: Review | undefined;
}

export interface CompiledFiles {
  readonly files: readonly CompiledFile[];
  readonly codePage: CodePage;
}

/** Compiles for one recipe, again and again. What it keeps from one time to the next is never changed. */
export class SourceCompiler {
  readonly recipe: Recipe;
  readonly #recordings = new Recordings();
  readonly #starts = new SharedStarts();
  #texts: Files["known"] = new Map();
  #compiled = new Map<string, CompiledFile>();
  #reviewer: Reviewer | undefined;

  constructor(recipe: Recipe) {
    this.recipe = recipe;
  }

  /** Undefined if there is an error. */
  compile(
    sources: readonly SourceName[],
    access: FileAccess,
    reporter: Reporter,
    reviewer?: Reviewer,
  ): CompiledFiles | undefined {
    this.#reviewer = reviewer;
    const files = new Files({ ...access, encoding: this.recipe.encoding }, this.#texts);
    let result: CompiledFiles | undefined;
    try {
      result = this.#compileAll(sources, files, reporter);
    } finally {
      // After an error, the files that it kept us from reading will be wanted again.
      const names = new Set(sources.map(({ name }) => name));
      const isSameProgram = [...this.#compiled.keys()].every((name) => names.has(name));
      this.#texts = !result && isSameProgram ? new Map([...this.#texts, ...files.known]) : files.known;
      this.#compiled = new Map([...this.#compiled].filter(([name]) => names.has(name)));
    }
    return result;
  }

  #compileAll(sources: readonly SourceName[], files: Files, reporter: Reporter): CompiledFiles | undefined {
    const found = this.#withSharedStarts(sources, ({ name, isCpp }) => {
      const source = files.own(name, startOf(name)) ?? giveUp(startOf(name), "noFile", name);
      const kept = this.#compiled.get(name);
      const isUnchanged = kept?.source === source && kept.isCpp === isCpp && files.areUnchanged(kept.inclusions, isCpp);
      if (isUnchanged && kept.review) this.#reviewer?.keep(kept.review);
      return isUnchanged ? kept : this.#read(source, isCpp, files, reporter);
    });
    if (reporter.errors > 0) return undefined;
    // A program runs in code page 936 if one of its strings is Chinese.
    const strings = found.flatMap(({ facts }) => facts.foreignStrings);
    const codePage = strings.length > 0 && (files.hasGbk || strings.some(needsChinese)) ? 936 : 437;
    const due = this.#withSharedStarts(found, (file) =>
      "object" in file && file.codePage !== codePage ? this.#read(file.source, file.isCpp, files, reporter) : file,
    );
    const library = new LibraryCopies();
    const upToDate = (file: ReadFile | CompiledFile): CompiledFile | undefined => {
      if (!("object" in file)) return this.#compileOne(file, codePage, library, reporter);
      if (!library.suits(file.object)) return upToDate(this.#read(file.source, file.isCpp, files, reporter));
      reporter.adopt(file.warnings);
      return file;
    };
    const compiled: CompiledFile[] = [];
    for (const file of due) {
      const result = upToDate(file);
      if (!result) continue;
      library.add(result.object);
      compiled.push(result);
    }
    return reporter.errors === 0 ? { files: compiled, codePage } : undefined;
  }

  /** Takes up each file in turn. A C file's neighbours show how much of its start other files have too. */
  #withSharedStarts<T>(items: readonly T[], takeUp: (item: T) => ReadFile | CompiledFile): (ReadFile | CompiledFile)[] {
    const isWhole = (file?: ReadFile | CompiledFile): file is ReadFile =>
      file !== undefined && "tokens" in file && !file.isCpp && !file.start && !file.review;
    const settings = this.#settings(false, new Reporter());
    let before: ReadFile | CompiledFile | undefined;
    let next = items.slice(0, 1).map(takeUp)[0];
    return items.map((_, at) => {
      const file = next;
      [next] = items.slice(at + 1, at + 2).map(takeUp);
      const others = [before, next].filter(isWhole).map(({ tokens }) => tokens);
      before = file;
      if (!isWhole(file)) return file;
      const start = this.#starts.find(file.tokens, others, settings);
      return start ? { ...file, start, tokens: file.tokens.slice(start.tokens.length) } : file;
    });
  }

  #settings(isCpp: boolean, reporter: Reporter, review?: Review): Settings {
    const { rules, model, switches } = this.recipe;
    return { isCpp, rules, model, switches, reporter, review };
  }

  /** Its warnings wait for the parser's, so that a file's are told together, whether or not it is compiled again. */
  #read(source: SourceFile, isCpp: boolean, files: Files, programsReporter: Reporter): ReadFile {
    const reporter = new Reporter();
    const review = this.#reviewer?.begin(source, isCpp);
    try {
      const { tokens, macros, inclusions } = preprocess(
        source,
        files,
        this.#recordings,
        this.#settings(isCpp, reporter, review),
      );
      // The headers' declarations, which are most of the tokens, have nothing in them to look for.
      const rest = tokens.slice(leadingDeclarations(tokens));
      reportStrays(rest, reporter);
      const kept = isCpp ? withoutStd(tokens) : tokens;
      review?.reads(tokens, kept);
      return {
        source,
        isCpp,
        review,
        tokens: kept,
        macros: this.recipe.keepsNames ? macros : undefined,
        inclusions,
        facts: factsOf(rest),
        warnings: reporter.diagnostics,
      };
    } finally {
      if (reporter.errors > 0) programsReporter.adopt(reporter.diagnostics);
    }
  }

  #compileOne(
    file: ReadFile,
    codePage: CodePage,
    library: LibraryCopies,
    programsReporter: Reporter,
  ): CompiledFile | undefined {
    const { source, isCpp, start, tokens, macros, inclusions, facts, review } = file;
    const reporter = new Reporter();
    reporter.adopt(file.warnings);
    const settings = this.#settings(isCpp, reporter, review);
    const unit = new Unit(tokens, settings, new Globals(library.keys), codePage);
    try {
      start?.copyInto(unit);
      translationUnit(unit);
      unit.globals.finish(reporter);
    } finally {
      review?.ends(unit);
      programsReporter.adopt(reporter.diagnostics);
    }
    if (reporter.errors > 0) return undefined;
    const { object, variables } = translate(unit, this.recipe);
    const debug = macros && { unit, macros, variables };
    const compiled = {
      source,
      isCpp,
      inclusions,
      facts,
      codePage,
      warnings: reporter.diagnostics,
      object,
      debug,
      review,
    };
    this.#compiled.set(source.name, compiled);
    return compiled;
  }
}
