/** Compiles C files of the host's for the command line. */

import { basename, dirname, join } from "node:path";
import { type CProgram, formatDiagnostic } from "../compiler/index.ts";
import { build } from "../launch/build.ts";
import type { FileSet } from "../launch/file-set.ts";
import type { Probe } from "../program/probe.ts";
import type { Project } from "../program/project.ts";
import { readInput } from "./files.ts";
import { listHostFolder, onHost } from "./host-names.ts";

/**
 * Source files and their neighbours, by their names alone. A name in an `#include` is only compared with these, and a
 * link is not followed, so nothing outside their folders is read.
 */
export function filesBeside(paths: readonly string[]): FileSet {
  const sources = new Map(paths.map((path) => [basename(path), readInput(path, (bytes) => bytes)]));
  if (sources.size < paths.length) throw new Error("two of the source files have the same name");
  const neighbours = new Map<string, string>();
  for (const folder of new Set(paths.map((path) => dirname(path)))) {
    for (const entry of listHostFolder(onHost(folder))) {
      if (entry.isFile && !neighbours.has(entry.name)) neighbours.set(entry.name, join(folder, entry.name));
    }
  }
  const get = (name: string): Uint8Array | undefined => {
    const path = neighbours.get(name);
    return sources.get(name) ?? (path === undefined ? undefined : readInput(path, (bytes) => bytes));
  };
  return { get, keys: () => [...sources.keys(), ...neighbours.keys()] };
}

/** Prints errors and warnings to standard error, and throws if there is no program. `label` names it then. */
export function buildAloud(label: string, project: Project, files: FileSet, probe?: Probe): CProgram {
  const { diagnostics, program } = build(project, files, probe);
  for (const diagnostic of diagnostics) console.error(formatDiagnostic(diagnostic, "en"));
  if (program) return program;
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  throw new Error(`${label} did not compile: ${errors} ${errors === 1 ? "error" : "errors"}`);
}
