/** The passes that take a function from its object file to what `javascript/` can print. */
import type { FunctionCode } from "../form/code.ts";
import { followAccumulator } from "./accumulator.ts";
import { resolveAddresses } from "./addresses.ts";
import { bindCalls } from "./calls.ts";
import type { PassContext } from "./context.ts";
import { spareCounters } from "./counters.ts";
import { moveIncrements } from "./increments.ts";
import { dropUnreachable, flattenJumps } from "./jumps.ts";
import { markLandings } from "./landings.ts";
import { orderOperands } from "./operand-order.ts";
import { addProbes } from "./probes.ts";
import { addPrologue, noteStackForDevices } from "./prologue.ts";
import { sequenceEffects } from "./sequence.ts";
import { countSteps } from "./timing.ts";
import { fillUnsetLocals } from "./unset-locals.ts";

type Pass = (code: FunctionCode, context: PassContext) => FunctionCode;

/** In their order. */
const PASSES: Readonly<Record<string, Pass>> = {
  markLandings,
  spareCounters,
  // What Borland's compilers do where C leaves it open
  followAccumulator,
  orderOperands,
  moveIncrements,
  // The timing model
  countSteps,
  dropUnreachable,
  // Entering and leaving
  addPrologue,
  fillUnsetLocals,
  addProbes,
  // Down to loads, stores and calls, one after another
  resolveAddresses,
  sequenceEffects,
  bindCalls,
  noteStackForDevices,
  flattenJumps,
};

/** Is shown a function as its object file has it, and then after each pass. */
export type PassListener = (pass: string, code: FunctionCode) => void;

export function runPasses(written: FunctionCode, context: PassContext, listener?: PassListener): FunctionCode {
  let code = written;
  listener?.("translate", code);
  for (const [name, pass] of Object.entries(PASSES)) {
    code = pass(code, context);
    listener?.(name, code);
  }
  return code;
}

/** For the compiler's own code that takes no time and needs no prologue: initial values, and a debugger's watches. */
export function runValuePasses(written: FunctionCode, context: PassContext): FunctionCode {
  return [orderOperands, resolveAddresses, sequenceEffects].reduce((code, pass) => pass(code, context), written);
}
