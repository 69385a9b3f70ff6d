/** Runs the compiler's front end over a project's source files with a listener, and keeps what has not changed. */
import { type SourceFile, startOf } from "../compiler/diagnostics.ts";
import { withoutStd } from "../compiler/newer-compilers.ts";
import { translationUnit } from "../compiler/parser/declarations.ts";
import { preprocess } from "../compiler/preprocessor/directives.ts";
import { Files } from "../compiler/preprocessor/files.ts";
import { Recordings } from "../compiler/preprocessor/recordings.ts";
import { type Settings, Unit } from "../compiler/symbols/context.ts";
import { Globals } from "../compiler/symbols/globals.ts";
import { Finder } from "../launch/file-set.ts";
import { DIALECTS } from "../program/dialect.ts";
import { UTF_8 } from "../program/encodings.ts";
import { dialectOf, isCpp, type Project } from "../program/project.ts";
import { parseSwitches } from "../program/switches.ts";
import { MODELS } from "../runtime/model.ts";
import { type FileNames, fileNames } from "./file-names.ts";
import { macroMentions } from "./macro-names.ts";
import { Recorder } from "./recorder.ts";
import { TolerantReporter, withFunctionsClosed } from "./recovery.ts";
import type { MemberChoice, Spot, UnitNames } from "./symbols.ts";
import { readUnusedCode } from "./unused-code.ts";

/** A project's code, as the editor shows it, by the files' paths. */
export type Texts = ReadonlyMap<string, string>;

/** What holds for one program for as long as its options and the project's paths stay. */
interface ProgramState {
  readonly finder: Finder;
  readonly recordings: Recordings;
  readonly units: Map<string, UnitNames>;
  /** A file whose text is the same stays the same object, by which its recording is found. */
  known: Files["known"];
}

/** Any string may have Chinese in it. */
const CODE_PAGE = 936;

export class Reader {
  #texts: Texts = new Map();
  #programs: readonly Project[] = [];
  readonly #states = new Map<Project, ProgramState>();
  readonly #names = new Map<string, FileNames>();
  #shape = "";

  get texts(): Texts {
    return this.#texts;
  }

  get programs(): readonly Project[] {
    return this.#programs;
  }

  get nestsComments(): boolean {
    return parseSwitches(this.#programs[0]?.switches).nestedComments;
  }

  /** Says whether anything differs from the last time. */
  update(programs: readonly Project[], texts: Texts): boolean {
    const shape = JSON.stringify([programs, [...texts.keys()]]);
    const differs = shape !== this.#shape || [...texts].some(([file, text]) => this.#texts.get(file) !== text);
    this.#texts = texts;
    if (shape === this.#shape) return differs;
    this.#shape = shape;
    this.#programs = programs;
    this.#states.clear();
    this.#names.clear();
    return true;
  }

  namesIn(file: string): FileNames {
    const text = this.#texts.get(file) ?? "";
    const known = this.#names.get(file);
    const names = known?.text === text ? known : fileNames(file, text, this.nestsComments);
    this.#names.set(file, names);
    return names;
  }

  unit(program: Project, source: string): UnitNames {
    const { units } = this.#stateOf(program);
    const known = units.get(source);
    if (known && [...known.texts].every(([file, text]) => this.#texts.get(file) === text)) return known;
    const unit = this.#read(program, source, new Recorder());
    units.set(source, unit);
    return unit;
  }

  /** What may follow the `.`, `->` or `::` at a spot. This reads one source file only, but for a header not yet placed. */
  membersAfter(operator: Spot): MemberChoice[] {
    const all = this.#programs.flatMap((program) => program.sources.map((source) => ({ program, source })));
    const home =
      all.find(({ source }) => source === operator.file) ??
      all.find(({ program, source }) => this.unit(program, source).texts.has(operator.file));
    const recorder = new Recorder(operator);
    if (home) this.#read(home.program, home.source, recorder);
    return recorder.members;
  }

  #stateOf(program: Project): ProgramState {
    const state = this.#states.get(program) ?? {
      finder: new Finder(this.#texts.keys()),
      recordings: new Recordings(),
      units: new Map(),
      known: new Map(),
    };
    this.#states.set(program, state);
    return state;
  }

  #filesOf(program: Project): Files {
    const { finder, known } = this.#stateOf(program);
    const read = (file: string): Uint8Array | undefined =>
      this.#texts.has(file) ? new TextEncoder().encode(`\ufeff${this.namesIn(file).readable}`) : undefined;
    const findHeader = (path: string, includer: string): string | undefined => finder.header(path, includer, program);
    return new Files({ read, findHeader, encoding: UTF_8 }, known);
  }

  #read(program: Project, source: string, recorder: Recorder): UnitNames {
    const state = this.#stateOf(program);
    const files = this.#filesOf(program);
    const reporter = new TolerantReporter();
    const settings: Settings = {
      isCpp: isCpp(source, program),
      rules: DIALECTS[dialectOf(program)],
      model: MODELS[program.model ?? "small"],
      switches: parseSwitches(program.switches),
      reporter,
      listener: recorder,
    };
    const own = new Set<SourceFile>();
    reporter.attempt(() => {
      const file = files.own(source, startOf(source));
      if (!file) return;
      own.add(file);
      const preprocessed = preprocess(file, files, state.recordings, settings);
      for (const { header } of preprocessed.inclusions) if (!header.system) own.add(header);
      let { tokens } = preprocessed;
      reporter.attempt(() => {
        if (settings.isCpp) tokens = withoutStd(tokens);
      });
      const unit = new Unit(withFunctionsClosed(tokens), settings, new Globals(), CODE_PAGE);
      translationUnit(unit);
      unit.globals.finish(reporter);
      readUnusedCode(unit, recorder.routines);
    });
    state.known = new Map([...state.known, ...files.known]);
    const paths = [...new Set([source, ...files.known.keys()])];
    const parsed = recorder.finish(own);
    const macros = macroMentions(
      paths.map((file) => this.namesIn(file)),
      parsed.mentions,
    );
    const texts = new Map(paths.map((file) => [file, this.#texts.get(file) ?? ""]));
    return { ...parsed, texts, mentions: [...parsed.mentions, ...macros], errors: reporter.errors };
  }
}
