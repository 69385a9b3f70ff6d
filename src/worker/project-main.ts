/** The worker of a course page that embeds C or C++ source. It loads nothing on demand, so any bundler can pack it. */
import { loadProject } from "../launch/load-project.ts";
import { isProject } from "../program/project.ts";
import { exposeRunner } from "./link.ts";
import { ProgramRun } from "./program-run.ts";

exposeRunner(async (link, launch) => {
  const { tape, files, language } = launch;
  if (!isProject(tape.program)) throw new Error(`There is no program "${tape.program}".`);
  new ProgramRun(link, launch, loadProject(tape.program, files, { language })).run();
  return undefined;
});
