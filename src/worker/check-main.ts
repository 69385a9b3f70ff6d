/** The editor's worker: compiles without running, so that typing never waits for the compiler. */
import { expose } from "comlink";
import type { Diagnostic } from "../compiler/index.ts";
import { build } from "../launch/build.ts";
import type { Project } from "../program/project.ts";
import { type Lacking, received, type SentFiles } from "./sent-files.ts";

export interface Findings {
  diagnostics: Diagnostic[];
  suggestedDelayDivisor: number | undefined;
}

export function check(project: Project, sent: SentFiles): Findings & Lacking {
  const { files, lacking } = received(sent);
  const { diagnostics, program } = build(project, files);
  return { diagnostics, suggestedDelayDivisor: program?.suggestedDelayDivisor, lacking };
}

expose(check);
