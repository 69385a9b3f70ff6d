/** The parts of the processor that only inline assembly needs, by the names that generated code knows them by. */
import type { Runtime } from "../runtime.ts";
import { Alu } from "./alu.ts";
import { Bus } from "./bus.ts";
import { Decimals } from "./decimals.ts";
import { Flags } from "./flags.ts";
import { Strings } from "./strings.ts";

export interface Units {
  flags: Flags;
  alu: Alu;
  decimals: Decimals;
  bus: Bus;
  strings: Strings;
}

export function unitsOf(run: Runtime): Units {
  const { registers } = run.pc;
  const flags = new Flags(run.pc);
  const alu = new Alu(registers, flags, (pair) => run.fault(pair));
  const bus = new Bus(run);
  return { flags, alu, decimals: new Decimals(registers, flags), bus, strings: new Strings(run, flags, alu, bus) };
}
