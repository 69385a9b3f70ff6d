/** The editor's worker: compiles without running, so that typing never waits for the compiler. */
import { expose } from "comlink";
import type { Diagnostic } from "../compiler/index.ts";
import { build } from "../launch/build.ts";
import type { Project } from "../program/project.ts";

export interface Findings {
  diagnostics: Diagnostic[];
  suggestedDelayDivisor: number | undefined;
}

/** `files` has the bytes of some of the `paths`. The findings hold only if none that the compiler wanted is `lacking`. */
export function check(
  project: Project,
  paths: readonly string[],
  files: ReadonlyMap<string, Uint8Array>,
): Findings & { lacking: string[] } {
  const lacking: string[] = [];
  const get = (path: string): Uint8Array | undefined => {
    if (!files.has(path)) lacking.push(path);
    return files.get(path);
  };
  const { diagnostics, program } = build(project, { keys: () => paths, get });
  return { diagnostics, suggestedDelayDivisor: program?.suggestedDelayDivisor, lacking };
}

expose(check);
