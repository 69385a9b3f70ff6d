/** The worker of the Learn and Compare views: the traced games and C programs, under the debugger. */

import { Tracer } from "../debug/tracer.ts";
import { tracedGame } from "../games/traced-games.ts";
import { isProject, withOptions } from "../program/project.ts";
import { Debugger } from "./debugger.ts";
import { exposeRunner } from "./link.ts";
import { recordedSources } from "./recorded-sources.ts";

exposeRunner(async (link, launch) => {
  const { tape, language } = launch;
  const probe = new Tracer();
  const program = isProject(tape.program)
    ? (await import("../launch/load-project.ts")).loadProject(
        withOptions(tape.program, tape),
        recordedSources(link, launch),
        { language, probe },
      )
    : tracedGame(tape.program, probe);
  if (!program) throw new Error(`There is no program "${tape.program}" to trace.`);
  new Debugger(link, launch, probe, program).run();
  return undefined;
});
