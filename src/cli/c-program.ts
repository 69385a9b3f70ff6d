/** Compiles C files of the host's for the command line. */
import { lstatSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type CProgram, compile, formatDiagnostic } from "../compiler/index.ts";
import { MAX_CPU } from "../program/tape.ts";
import { readInput } from "./files.ts";
import type { LoadOptions } from "./load-program.ts";

function cpuSpeed(given: string | number | undefined): number | "unlimited" | undefined {
  if (given === undefined || given === "unlimited") return given;
  if (/^\d+$/.test(String(given)) && Number(given) >= 1 && Number(given) <= MAX_CPU) return Number(given);
  throw new Error(`--cpu must be "unlimited" or a whole number from 1 to ${MAX_CPU}, not "${given}"`);
}

/** The name is only compared with the folder's own list, and a link is not followed, so nothing outside is read. */
function readHeader(folders: readonly string[], name: string): Uint8Array | undefined {
  for (const folder of folders) {
    const entries = readdirSync(folder);
    const entry =
      entries.find((each) => each === name) ?? entries.find((each) => each.toLowerCase() === name.toLowerCase());
    if (entry && lstatSync(join(folder, entry)).isFile()) return readInput(join(folder, entry), (bytes) => bytes);
  }
  return undefined;
}

/** Prints errors and warnings to standard error, and throws if there is no program. */
export function compileFiles(paths: readonly string[], { cpu, checked, probe }: LoadOptions): CProgram {
  const sources = new Map(paths.map((path) => [basename(path), readInput(path, (bytes) => bytes)]));
  if (sources.size < paths.length) throw new Error("two of the source files have the same name");
  const folders = [...new Set(paths.map((path) => dirname(path)))];
  const read = (name: string): Uint8Array | undefined => sources.get(name) ?? readHeader(folders, name);
  const { diagnostics, program } = compile([...sources.keys()], { read, cpu: cpuSpeed(cpu), checked, probe });
  for (const diagnostic of diagnostics) console.error(formatDiagnostic(diagnostic, "en"));
  if (program) return program;
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  throw new Error(`${paths[0]} did not compile: ${errors} ${errors === 1 ? "error" : "errors"}`);
}
