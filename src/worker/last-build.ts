/** Keeps the project that was last compiled for the debugger, since every replay runs it again. */

import { type Contents, readBytes } from "../../bios/contents.ts";
import { sameBytes } from "../../bios/file-bytes.ts";
import type { CProgram } from "../compiler/index.ts";
import type { Tracer } from "../debugger/tracer.ts";
import type { FileSet } from "../launch/file-set.ts";
import { loadProject } from "../launch/load-project.ts";
import type { Language } from "../program/language.ts";
import type { Probe } from "../program/probe.ts";
import type { Project } from "../program/project.ts";

interface Build {
  /** The project and the language, as JSON. */
  recipe: string;
  /** The files that the compiler asked for. */
  read: ReadonlyMap<string, Contents | undefined>;
  program: CProgram;
}

let last: Build | undefined;
/** That of the present run. */
let tracer: Tracer;

const RELAY: Probe = {
  enter: (name, args, site) => tracer.enter(name, args, site),
  leave: () => tracer.leave(),
  call: (name, args, site) => tracer.call(name, args, site),
  result: (value) => tracer.result(value),
  line: (site) => tracer.line(site),
  fault: (mishap) => tracer.fault(mishap),
};

function isUnchanged(now: Contents | undefined, before: Contents | undefined): boolean {
  return now === before || sameBytes(readBytes(now), readBytes(before));
}

/** The program reports to `probe`, until this is next called. */
export function tracedProject(
  project: Project,
  files: FileSet,
  language: Language | undefined,
  probe: Tracer,
): CProgram {
  const recipe = JSON.stringify([project, language]);
  tracer = probe;
  if (last?.recipe === recipe && [...last.read].every(([path, before]) => isUnchanged(files.get(path), before)))
    return last.program;
  const read = new Map<string, Contents | undefined>();
  const get = (path: string): Contents | undefined => {
    read.set(path, files.get(path));
    return read.get(path);
  };
  last = { recipe, read, program: loadProject(project, { keys: () => files.keys(), get }, { language, probe: RELAY }) };
  return last.program;
}
