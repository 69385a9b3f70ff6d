import type { Inspectable } from "../debug/debugger.ts";
import { tracedGame } from "../games/traced-games.ts";
import type { FileSet } from "../launch/file-set.ts";
import type { Language } from "../program/language.ts";
import type { Probe } from "../program/probe.ts";
import type { Program } from "../program/program.ts";
import { isProject, type Runnable } from "../program/project.ts";

/** A game or a project that reports to a probe. The compiler is fetched only for a project. */
export async function loadTraced(
  runnable: Runnable,
  files: FileSet,
  options: { probe: Probe; language?: Language },
): Promise<Program & Inspectable> {
  if (isProject(runnable)) {
    const { loadProject } = await import("../launch/load-project.ts");
    return loadProject(runnable, files, options);
  }
  const game = tracedGame(runnable, options.probe);
  if (!game) throw new Error(`There is no program "${runnable}" to trace.`);
  return game;
}
