/** The editor's worker: compiles without running, so that typing never waits for the compiler. */
import { expose } from "comlink";
import { dosName } from "../../bios/disk.ts";
import { compile, type Diagnostic } from "../compiler/index.ts";

export interface Findings {
  diagnostics: Diagnostic[];
  suggestedDelayDivisor: number | undefined;
}

export function check(names: readonly string[], files: ReadonlyMap<string, Uint8Array>): Findings {
  const { diagnostics, program } = compile(names, { read: (name) => files.get(dosName(name) ?? "") });
  return { diagnostics, suggestedDelayDivisor: program?.suggestedDelayDivisor };
}

expose(check);
