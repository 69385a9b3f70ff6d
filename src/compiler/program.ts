/** Makes a linked program into one that the machine can run, as often as it likes. */
import type { CodePage } from "../../bios/codepage.ts";
import { dosName } from "../../bios/disk.ts";
import { UnsupportedVideo } from "../../bios/unsupported.ts";
import type { Probe, Variables } from "../program/probe.ts";
import type { Program } from "../program/program.ts";
import { Fault, UNSUPPORTED_VIDEO } from "../runtime/faults.ts";
import { ARGUMENTS, DATA, DATA_SEGMENT, libraryVariable } from "../runtime/layout.ts";
import { DOS_HANDLES } from "../runtime/libc/io.ts";
import { runExitHandlers } from "../runtime/libc/process.ts";
import { type Entry, Runtime, within } from "../runtime/runtime.ts";
import { SCALARS } from "../runtime/scalars.ts";
import { Exit, machine } from "../turboc/process.ts";
import { Module } from "./codegen/context.ts";
import { programCode } from "./codegen/functions.ts";
import { suggestDivisor } from "./delay-divisor.ts";
import { errorAt, RuntimeFault } from "./diagnostics.ts";
import type { Linked } from "./linker.ts";
import { INT, sizeOf } from "./types.ts";
import { ProbeHooks, sitesOf } from "./watching/probe-hooks.ts";

export interface CProgram extends Program {
  /** Present when the program's `delay` arguments are so large that its author's `delay` must have run fast. */
  suggestedDelayDivisor?: number;
  /** Valid while a probe's callback or the host's wait is on the stack. Locals need a probe. */
  variables(): Variables;
}

export interface ProgramOptions {
  name: string;
  codePage: CodePage;
  cpu: number | "unlimited";
  checked: boolean;
  probe: Probe | undefined;
}

const FIRST_VALUES: Readonly<Record<string, number>> = {
  directvideo: 1,
  _fmode: 0x4000,
  _stklen: 4096,
  _osmajor: 5,
  _DS: DATA_SEGMENT,
  _ES: DATA_SEGMENT,
  _SS: DATA_SEGMENT,
};

/** Does what DOS and the start-up code do before `main`. Gives its arguments: argc, argv and an empty environment. */
function load(run: Runtime, { data, variables, addresses }: Linked, name: string): number[] {
  const { memory, bounds } = run;
  memory.write(DATA, data);
  for (const [variable, value] of Object.entries(FIRST_VALUES)) memory.store(libraryVariable(variable), INT, value);
  memory.setWords(DATA + ARGUMENTS, [ARGUMENTS + 4, 0]);
  memory.setString(DATA + ARGUMENTS + 4, `C:\\${dosName(name)?.split(".")[0] ?? "NONAME"}.EXE`);
  for (const entity of variables) bounds?.own(addresses.get(entity) ?? 0, sizeOf(entity.type));
  run.heapEnd = data.length;
  return [1, ARGUMENTS, ARGUMENTS + 2];
}

/** The host's stack may give out before the machine's. Firefox calls that an InternalError. */
function isHostOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion|bounds of the DataView/i.test(error.message);
}

function runMain(run: Runtime, main: number, args: number[]): number {
  let status: number;
  try {
    status = run.call(main, args);
  } catch (error) {
    if (isHostOverflow(error)) run.stackOverflow();
    if (error instanceof UnsupportedVideo) run.fault(UNSUPPORTED_VIDEO, error.video);
    if (!(error instanceof Exit)) throw error;
    status = error.status;
  }
  runExitHandlers();
  return status;
}

export function makeProgram(linked: Linked, { name, codePage, cpu, checked, probe }: ProgramOptions): CProgram {
  const module = new Module(linked, checked, probe !== undefined);
  const instantiate = new Function("R", "D", "M", "K", "P", "L", "Y", programCode(module));
  const sites = probe ? sitesOf(module.sites) : [];
  const library = [undefined, ...linked.functions.map((entity) => linked.library.get(entity)?.implementation)];
  let hooks: ProbeHooks | undefined;
  const main = (): number => {
    const run = new Runtime(machine(), { cpu, checked, handles: DOS_HANDLES });
    const { memory, bounds } = run;
    hooks = new ProbeHooks(run, module, sites, probe);
    try {
      return within(run, () => {
        const args = load(run, linked, name);
        run.entries = instantiate(run, memory.dataSegment, memory, bounds, hooks, library, SCALARS) as Entry[];
        return runMain(run, module.addressOf(linked.main), args);
      });
    } catch (error) {
      throw error instanceof Fault ? new RuntimeFault(errorAt(module.sites[error.site], error.text)) : error;
    }
  };
  const variables = (): Variables => hooks?.variables() ?? { globals: [], locals: [] };
  return { main, codePage, variables, suggestedDelayDivisor: suggestDivisor(module.delays) };
}
