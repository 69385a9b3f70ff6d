/** Makes a linked program into one that the machine can run, as often as it likes. */

import type { CodePage } from "../../bios/codepage.ts";
import type { Dialect } from "../program/dialect.ts";
import type { Watcher } from "../program/inspection.ts";
import type { Probe, Site } from "../program/probe.ts";
import type { Program } from "../program/program.ts";
import { unitsOf } from "../runtime/cpu/index.ts";
import { Fault } from "../runtime/faults.ts";
import { LIBRARY } from "../runtime/libc/index.ts";
import { DOS_HANDLES } from "../runtime/libc/io.ts";
import * as pointers from "../runtime/pointers.ts";
import { Runtime, within } from "../runtime/runtime.ts";
import { load, runMain } from "../runtime/start-up.ts";
import { machine } from "../turboc/process.ts";
import { programCode } from "./codegen/index.ts";
import { Module } from "./codegen/module.ts";
import { suggestDivisor } from "./delay-divisor.ts";
import { errorAt, RuntimeFault } from "./diagnostics.ts";
import type { Linked } from "./linker.ts";
import { ProbeHooks, sitesOf } from "./watching/probe-hooks.ts";
import { ProgramWatcher } from "./watching/watcher.ts";

export interface CProgram extends Program {
  /** Present when the program's `delay` arguments are so large that its author's `delay` must have run fast. */
  suggestedDelayDivisor?: number;
  /** Its project's, as named or guessed. Undefined if all its source is Unicode. */
  encoding?: string;
  /** The lines at which a probe may hear of a statement. There are none without a probe. */
  lines: readonly Site[];
  /** It can be asked while a probe's callback or the host's wait is on the stack, and once the run has ended. */
  watcher?: Watcher;
}

export interface ProgramOptions {
  name: string;
  codePage: CodePage;
  dialect: Dialect;
  cpu: number | "unlimited";
  checked: boolean;
  probe: Probe | undefined;
  expectsUcdosFonts: boolean;
}

export function makeProgram(
  linked: Linked,
  { name, codePage, dialect, cpu, checked, probe, expectsUcdosFonts }: ProgramOptions,
): CProgram {
  const { model, heaps, image } = linked;
  const module = new Module(linked, { checked, traced: probe !== undefined });
  const instantiate = new Function("run", "units", "pointers", "library", "hooks", programCode(module));
  const sites = probe ? sitesOf(module.sites) : [];
  const watcher = probe && new ProgramWatcher(module, sites);
  const start = (run: Runtime): number => {
    const hooks = new ProbeHooks(run, module, sites, probe);
    watcher?.follow(hooks);
    load(run, image);
    instantiate(run, unitsOf(run), pointers, LIBRARY, hooks);
    return runMain(run, module.numberOf(linked.main), name);
  };
  const main = (): number => {
    const run = new Runtime(machine(), { cpu, checked, model, heaps, handles: DOS_HANDLES, expectsUcdosFonts });
    try {
      return within(run, () => start(run));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      probe?.fault?.({ site: sites[error.site], text: [error.text.en, error.text.zh] });
      throw new RuntimeFault(errorAt(module.sites[error.site], error.text));
    }
  };
  const lines = [...new Set(module.statementSites.map((site) => sites[site]))];
  return { main, codePage, dialect, lines, watcher, suggestedDelayDivisor: suggestDivisor(module.delays) };
}
