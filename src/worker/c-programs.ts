/** Compiles the C program that a launch names. The compiler is fetched only when there is one. */
import { dosName } from "../../bios/disk.ts";
import { type CProgram, compile, formatDiagnostic, RuntimeFault } from "../compiler/index.ts";
import type { Probe } from "../program/probe.ts";
import { machine } from "../turboc/process.ts";
import type { Link } from "./link.ts";
import type { Launch } from "./protocol.ts";

const ERRORS_SHOWN = 5;

export function loadC(link: Link, { tape, files, checked, language = "en" }: Launch, probe?: Probe): CProgram {
  // A source that comes from the disk goes onto the tape, which then holds all that a replay needs.
  const onTape = new Map(tape.files.filter(([ms]) => ms === 0).map(([, name, bytes]) => [name, bytes]));
  const read = (path: string): Uint8Array | undefined => {
    const name = dosName(path) ?? "";
    if (!onTape.has(name) && files.has(name)) {
      onTape.set(name, files.get(name));
      link.report({ type: "files", entry: [0, name, files.get(name)] });
    }
    return onTape.get(name);
  };
  const { diagnostics, program } = compile(tape.program.split(","), { read, checked, cpu: tape.cpu, probe });
  if (!program) {
    const errors = diagnostics.filter(({ severity }) => severity === "error").slice(0, ERRORS_SHOWN);
    throw new Error(errors.map((error) => formatDiagnostic(error, language)).join("\n"));
  }
  const main = (quirks: ReadonlySet<string>): unknown => {
    try {
      const status = program.main(quirks);
      // The prompt would wipe a picture that the program has left on the screen.
      if (machine().vga.mode.graphics && !probe) machine().readKey();
      return status;
    } catch (error) {
      throw error instanceof RuntimeFault ? new Error(formatDiagnostic(error.diagnostic, language)) : error;
    }
  };
  return { ...program, main, variables: () => program.variables() };
}
