/** Makes a linked program into one that the machine can run, as often as it likes. */
import type { CodePage } from "../../bios/codepage.ts";
import type { Dialect } from "../program/dialect.ts";
import type { Probe, Site, Variables } from "../program/probe.ts";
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

export interface CProgram extends Program {
  /** Present when the program's `delay` arguments are so large that its author's `delay` must have run fast. */
  suggestedDelayDivisor?: number;
  /** The lines at which a probe may hear of a statement. There are none without a probe. */
  lines: readonly Site[];
  /** Valid while a probe's callback or the host's wait is on the stack. Locals need a probe. */
  variables(): Variables;
}

export interface ProgramOptions {
  name: string;
  codePage: CodePage;
  dialect: Dialect;
  cpu: number | "unlimited";
  checked: boolean;
  probe: Probe | undefined;
}

export function makeProgram(
  linked: Linked,
  { name, codePage, dialect, cpu, checked, probe }: ProgramOptions,
): CProgram {
  const { model, heaps, image } = linked;
  const module = new Module(linked, { checked, traced: probe !== undefined });
  const instantiate = new Function("run", "units", "pointers", "library", "hooks", programCode(module));
  const sites = probe ? sitesOf(module.sites) : [];
  let hooks: ProbeHooks | undefined;
  const start = (run: Runtime): number => {
    hooks = new ProbeHooks(run, module, sites, probe);
    load(run, image);
    instantiate(run, unitsOf(run), pointers, LIBRARY, hooks);
    return runMain(run, module.numberOf(linked.main), name);
  };
  const main = (): number => {
    const run = new Runtime(machine(), { cpu, checked, model, heaps, handles: DOS_HANDLES });
    try {
      return within(run, () => start(run));
    } catch (error) {
      throw error instanceof Fault ? new RuntimeFault(errorAt(module.sites[error.site], error.text)) : error;
    }
  };
  const variables = (): Variables => hooks?.variables() ?? { globals: [], locals: [] };
  const lines = [...new Set(module.statementSites.map((site) => sites[site]))];
  return { main, codePage, dialect, lines, variables, suggestedDelayDivisor: suggestDivisor(module.delays) };
}
