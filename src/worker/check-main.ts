/** The editor's worker: checks without running, so that neither typing nor Run waits for that. */
import { expose } from "comlink";
import type { Diagnostic } from "../compiler/index.ts";
import { check as checkProject } from "../launch/check.ts";
import type { Project } from "../program/project.ts";
import { type Lacking, received, type SentFiles } from "./sent-files.ts";

export interface Findings {
  diagnostics: Diagnostic[];
  suggestedDelayDivisor: number | undefined;
}

export function check(project: Project, sent: SentFiles): Findings & Lacking {
  const { files, lacking } = received(sent);
  const { diagnostics, program } = checkProject(project, files);
  return { diagnostics, suggestedDelayDivisor: program?.suggestedDelayDivisor, lacking };
}

expose(check);
