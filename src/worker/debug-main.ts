/** The worker of the Learn and Compare views: the traced games and C programs, under the debugger. */

import { Tracer } from "../debug/tracer.ts";
import { tracedGame } from "../games/traced-games.ts";
import { isCProgram } from "../program/program.ts";
import { Debugger } from "./debugger.ts";
import { exposeRunner } from "./link.ts";

exposeRunner(async (link, launch) => {
  const name = launch.tape.program;
  const tracer = new Tracer();
  const program = isCProgram(name)
    ? (await import("./c-programs.ts")).loadC(link, launch, tracer)
    : tracedGame(name, tracer);
  if (!program) throw new Error(`There is no program "${name}" to trace.`);
  new Debugger(link, launch, tracer, program).run();
  return undefined;
});
