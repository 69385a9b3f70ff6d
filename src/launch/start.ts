/** The last steps of every launch: a machine for a tape, and a program on the machine. */
import { Machine, type MachineOptions } from "../../bios/machine.ts";
import { findFolder } from "../../bios/paths.ts";
import type { Program } from "../program/program.ts";
import type { Tape } from "../program/tape.ts";
import { execute } from "../turboc/process.ts";

/** What a machine is given from outside. With `vga`, it starts on the screen that another has left. */
export type Surroundings = Pick<MachineOptions, "host" | "fonts" | "disk" | "vga">;

export function machineFor(tape: Tape, surroundings: Surroundings): Machine {
  return new Machine({ ...surroundings, clock: tape.clock });
}

/** Runs a program to its end. Gives its exit status, or undefined if the host switched the machine off first. */
export function start(machine: Machine, program: Program, tape: Tape): number | undefined {
  machine.delayDivisor = tape.delayDivisor ?? program.delayDivisor ?? 1;
  machine.codePage = tape.codePage ?? program.codePage ?? 437;
  machine.usesAllGbk = program.usesAllGbk ?? false;
  const { disk } = machine;
  // A tape or a project's file may spell the folder in another letter case than the disk does.
  if (program.folder !== undefined) disk.folder = findFolder(disk, `/${program.folder}`) ?? program.folder;
  machine.home = program.home;
  return execute(machine, () => program.main(new Set(tape.quirks)), program.dialect);
}
