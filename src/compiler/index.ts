/**
 * The C compiler.
 *
 *   bytes ─▶ encoding ─▶ lexer ─▶ preprocessor ─▶ parser and checker ─▶ linker ─▶ codegen ─▶ runtime and library
 */

import { needsAllGbk } from "../../bios/codepage.ts";
import { DIALECTS } from "../program/dialect.ts";
import type { Probe } from "../program/probe.ts";
import { MAX_CPU } from "../program/project.ts";
import { MODELS } from "../runtime/model.ts";
import { DEFAULT_CPU } from "../runtime/runtime.ts";
import { type Diagnostic, FatalError, giveUp, Reporter, startOf } from "./diagnostics.ts";
import { needsChinese } from "./encoding.ts";
import { reportStray, type Token } from "./lexer.ts";
import { link } from "./linker.ts";
import { translationUnit } from "./parser/declarations.ts";
import { Globals, Parser } from "./parser/parser.ts";
import { preprocess } from "./preprocessor/directives.ts";
import { Files } from "./preprocessor/files.ts";
import { type CProgram, makeProgram } from "./program.ts";

export { type Diagnostic, formatDiagnostic, RuntimeFault } from "./diagnostics.ts";
export { decodeSource } from "./encoding.ts";
export { type CProgram, DEFAULT_CPU };

export interface CompileOptions {
  /** Gives a source file, or one of the program's own headers, whose name may be in any letter case. */
  read(name: string): Uint8Array | undefined;
  /** Whether an array overrun stops the program. */
  checked?: boolean;
  /** In steps a millisecond; see `DEFAULT_CPU`. */
  cpu?: number | "unlimited";
  probe?: Probe;
}

function build(names: readonly string[], options: CompileOptions, reporter: Reporter): CProgram | undefined {
  const { checked = false, cpu = DEFAULT_CPU, probe } = options;
  const files = new Files((name) => options.read(name));
  const units = names.map((name) => {
    const source = files.own(name, startOf(name)) ?? giveUp(startOf(name), "noFile", name);
    return preprocess(source, files, reporter);
  });
  const tokens = units.flat();
  if (!tokens.some(isAssembly)) for (const token of tokens) if (token.kind === "stray") reportStray(token, reporter);
  if (reporter.errors > 0) return undefined;
  const isChinese = ({ kind, text }: Token): boolean =>
    kind === "string" && /[^\0-\x7f\xa0]/.test(text) && (files.chinese || needsChinese(text));
  const codePage = tokens.some(isChinese) ? 936 : 437;
  const globals = new Globals();
  for (const unit of units) translationUnit(new Parser(unit, reporter, globals, codePage));
  const [name = "NONAME.C"] = names;
  const target = { model: MODELS.small, rules: DIALECTS.tc2 };
  const linked = reporter.errors === 0 ? link(globals.entities, startOf(name), reporter, target) : undefined;
  const usesAllGbk = codePage === 936 && tokens.some(({ kind, text }) => kind === "string" && needsAllGbk(text));
  return linked && { ...makeProgram(linked, { name, codePage, cpu, checked, probe }), usesAllGbk };
}

/** Assembly has characters that C has not, and is better reported for what it is. */
function isAssembly({ text, startsLine }: Token): boolean {
  return text === "asm" && startsLine;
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
