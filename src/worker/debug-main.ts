/** The worker that runs a game or a project under the debugger, as its spare machine, or as one side of a comparison. */
import type { Inspectable } from "../debugger/debugger.ts";
import { Tracer } from "../debugger/tracer.ts";
import { tracedGame } from "../games/traced-games.ts";
import type { Program } from "../program/program.ts";
import { isProject, withOptions } from "../program/project.ts";
import { debug } from "./debug-run.ts";
import { exposeRunner, type Link } from "./link.ts";
import { follow, lead } from "./lockstep.ts";
import type { Launch } from "./protocol.ts";
import { recordedSources } from "./recorded-sources.ts";
import { trail } from "./spare-run.ts";

/** The compiler is fetched only for a project. */
async function load(link: Link, launch: Launch, probe: Tracer): Promise<Program & Inspectable> {
  const { tape, language } = launch;
  if (isProject(tape.program)) {
    const { tracedProject } = await import("./last-build.ts");
    return tracedProject(withOptions(tape.program, tape), recordedSources(link, launch), language, probe);
  }
  const game = tracedGame(tape.program, probe);
  if (!game) throw new Error(`There is no program "${tape.program}" to trace.`);
  return game;
}

exposeRunner(async (link, launch) => {
  const tracer = new Tracer();
  const program = await load(link, launch, tracer);
  if (launch.role === "leader") lead(link, launch, program);
  else if (launch.role === "follower") follow(link, launch, program);
  else if (launch.role === "spare" && program.watcher) trail(link, launch, tracer, program, program.watcher);
  else debug(link, launch, tracer, program);
  return undefined;
});
