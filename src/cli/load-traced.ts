import { tracedGame } from "../games/traced-games.ts";
import type { Probe } from "../program/probe.ts";
import type { Program } from "../program/program.ts";
import { type LoadOptions, loadProgram } from "./load-program.ts";

/** As `loadProgram`, but the program reports to a probe. A module of the user's own runs without reporting. */
export async function loadTraced(names: readonly string[], options: LoadOptions & { probe: Probe }): Promise<Program> {
  const loaded = await loadProgram(names, options);
  const program = typeof loaded === "string" ? tracedGame(loaded, options.probe) : loaded;
  if (!program) throw new Error(`"${loaded}" cannot be traced; name tetris2013, tetris2010 or a source file`);
  return program;
}
