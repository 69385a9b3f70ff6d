/**
 * The compiler, for C and C++ alike.
 *
 *   bytes ─▶ encoding ─▶ lexer ─▶ preprocessor ─▶ parser ─▶ checker ─▶ lowering ─▶ linker ─▶ codegen
 *                                                    └────── symbols ──────┘
 *
 * The parser hands each piece to the checker as it is read, and the checker hands what is C++ to lowering, so the only
 * tree that is ever built is the tree of C in `ast.ts`.
 */

import { needsAllGbk } from "../../bios/codepage.ts";
import { DIALECTS, type Dialect } from "../program/dialect.ts";
import type { Probe } from "../program/probe.ts";
import { dialectOf, isCpp, MAX_CPU } from "../program/project.ts";
import { parseSwitches } from "../program/switches.ts";
import { MODELS, type ModelName } from "../runtime/model.ts";
import { DEFAULT_CPU } from "../runtime/runtime.ts";
import { type Diagnostic, FatalError, giveUp, Reporter, startOf } from "./diagnostics.ts";
import { needsChinese } from "./encoding.ts";
import { readsUcdosLayout } from "./font-layout.ts";
import { withoutStd } from "./later-source.ts";
import { link } from "./linker.ts";
import { addStartup } from "./lowering/startup.ts";
import { translationUnit } from "./parser/declarations.ts";
import { preprocess } from "./preprocessor/directives.ts";
import { Files, type HeaderFinder } from "./preprocessor/files.ts";
import { Macros } from "./preprocessor/macros.ts";
import { reportStrays } from "./preprocessor/strays.ts";
import { type CProgram, makeProgram } from "./program.ts";
import { bytesBesideVariables } from "./real-size.ts";
import { Context, Unit } from "./symbols/context.ts";
import { Globals } from "./symbols/globals.ts";

export { type Diagnostic, formatDiagnostic, RuntimeFault } from "./diagnostics.ts";
export { decodeSource } from "./encoding.ts";
export { type CProgram, DEFAULT_CPU };

export interface CompileOptions {
  /** Gives a source file, or one of the program's own headers, whose name may be in any letter case. */
  read(name: string): Uint8Array | undefined;
  /** By default a header is read by its name, without the folders before it. */
  findHeader?: HeaderFinder;
  /** See `dialectOf`. */
  dialect?: Dialect;
  model?: ModelName;
  /** Such as "-K -DDEBUG". */
  switches?: string;
  /** Of the source files, where it is not to be guessed. */
  encoding?: string;
  /** Whether an array overrun stops the program. */
  checked?: boolean;
  /** In steps a millisecond; see `DEFAULT_CPU`. */
  cpu?: number | "unlimited";
  probe?: Probe;
}

/** A program runs in code page 936 if one of its strings is Chinese. */
function isChinese(text: string, files: Files): boolean {
  return /[^\0-\x7f\xa0]/.test(text) && (files.chinese || needsChinese(text));
}

/** Reads the files into `globals`, and then compiles the bodies that have waited until they were used. */
function translate(units: readonly Unit[], globals: Globals, reporter: Reporter): void {
  for (const unit of units) translationUnit(unit);
  globals.finish(reporter);
  const main = globals.entities.find(({ name, definition }) => name === "main" && definition);
  if (main) addStartup(new Context(units[0], units[0].file), main);
  globals.finish(reporter);
}

function build(names: readonly string[], options: CompileOptions, reporter: Reporter): CProgram | undefined {
  const { checked = false, cpu = DEFAULT_CPU, probe } = options;
  const dialect = dialectOf({ ...options, sources: names });
  const target = { model: MODELS[options.model ?? "small"], rules: DIALECTS[dialect], guardsArrays: checked };
  const switches = parseSwitches(options.switches);
  const files = new Files((name) => options.read(name), options.encoding, options.findHeader);
  const sources = names.map((name) => {
    const source = files.own(name, startOf(name)) ?? giveUp(startOf(name), "noFile", name);
    const settings = { ...target, switches, isCpp: isCpp(name, options), reporter };
    const macros = new Macros(settings.rules);
    const tokens = preprocess(source, files, settings, macros);
    reportStrays(tokens, reporter);
    return { settings, macros, tokens: settings.isCpp ? withoutStd(tokens) : tokens };
  });
  if (reporter.errors > 0) return undefined;
  const strings = sources.flatMap(({ tokens }) => tokens.filter(({ kind }) => kind === "string"));
  const codePage = strings.some(({ text }) => isChinese(text, files)) ? 936 : 437;
  const globals = new Globals();
  const units = sources.map(({ tokens, settings }, at) => new Unit(tokens, settings, globals, codePage, at));
  for (const unit of units) unit.macros = sources[unit.number].macros;
  translate(units, globals, reporter);
  const [name = "NONAME.C"] = names;
  const { entities } = globals;
  const reservedBytes = target.rules.heapLeavesRoomForCode ? bytesBesideVariables(units, entities, target.model) : 0;
  const linked =
    reporter.errors === 0 ? link(entities, startOf(name), reporter, { ...target, reservedBytes }) : undefined;
  const usesAllGbk = codePage === 936 && strings.some(({ text }) => needsAllGbk(text));
  const expectsUcdosFonts = sources.some(({ tokens }) => readsUcdosLayout(tokens));
  const settings = { name, codePage, dialect, cpu, checked, probe, expectsUcdosFonts } as const;
  return linked && { ...makeProgram(linked, settings), usesAllGbk };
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
