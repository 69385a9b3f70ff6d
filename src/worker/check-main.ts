/** The editor's worker: compiles without running, so that typing never waits for the compiler. */
import { expose } from "comlink";
import type { Diagnostic } from "../compiler/index.ts";
import { build } from "../launch/build.ts";
import type { Project } from "../program/project.ts";

export interface Findings {
  diagnostics: Diagnostic[];
  suggestedDelayDivisor: number | undefined;
}

export function check(project: Project, files: ReadonlyMap<string, Uint8Array>): Findings {
  const { diagnostics, program } = build(project, files);
  return { diagnostics, suggestedDelayDivisor: program?.suggestedDelayDivisor };
}

expose(check);
