/** The worker that runs a game or a project in real time: under the debugger, or as one side of a comparison. */
import { Tracer } from "../debug/tracer.ts";
import { isProject, withOptions } from "../program/project.ts";
import { debug } from "./debug-run.ts";
import { exposeRunner } from "./link.ts";
import { loadTraced } from "./load-traced.ts";
import { follow, lead } from "./lockstep.ts";
import { recordedSources } from "./recorded-sources.ts";

exposeRunner(async (link, launch) => {
  const { tape, language, role } = launch;
  const probe = new Tracer();
  const runnable = isProject(tape.program) ? withOptions(tape.program, tape) : tape.program;
  const program = await loadTraced(runnable, recordedSources(link, launch), { language, probe });
  if (role === "leader") lead(link, launch, program);
  else if (role === "follower") follow(link, launch, program);
  else debug(link, launch, probe, program);
  return undefined;
});
