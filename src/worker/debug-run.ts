/** One traced program under the debugger, connected to the page. */
import { PowerOff } from "../../bios/machine.ts";
import { Debugger, type Inspectable } from "../debugger/debugger.ts";
import { LastStop } from "../debugger/last-stop.ts";
import type { Tracer } from "../debugger/tracer.ts";
import type { Program } from "../program/program.ts";
import { isProject } from "../program/project.ts";
import type { Link } from "./link.ts";
import { ProgramRun } from "./program-run.ts";
import type { Launch } from "./protocol.ts";

/** A seek keeps the calls from this long before the last key that it passes. */
const HISTORY_LEAD_MS = 5000;

function historyStart({ tape, from = tape.end ?? 0 }: Launch): number {
  const lastKey = tape.keys.findLast(([ms]) => ms <= from);
  return (lastKey?.[0] ?? from) - HISTORY_LEAD_MS;
}

/** Runs the program. False if the page stopped it before it ended, by itself or by a fault. */
function comesToEnd(run: ProgramRun, tracer: Tracer): boolean {
  try {
    return run.run() !== undefined;
  } catch (error) {
    if (tracer.mishap) return true;
    throw error;
  }
}

/** A program that ends is still there to be looked at, until the page stops the run. */
export function debug(link: Link, launch: Launch, tracer: Tracer, program: Program & Inspectable): void {
  const run = new ProgramRun(link, launch, program);
  const { machine, host } = run;
  const lastStop = new LastStop(launch.lastStop);
  // A step back marks what differs from the stop that it goes back from.
  if (launch.statement === undefined) lastStop.forget();
  const supervisor = new Debugger({
    machine,
    program,
    tracer,
    pacer: host,
    send: (snapshot) => link.report({ type: "snapshot", snapshot }),
    order: launch.order,
    statement: launch.statement,
    // Only the games have their past calls listed.
    historyFrom: isProject(launch.tape.program) ? Number.POSITIVE_INFINITY : historyStart(launch),
    lastStop,
    tell: launch.hasSpare ? (progress): void => link.report({ type: "progress", progress }) : undefined,
  });
  host.supervisor = supervisor;
  // The page keeps what a project has written up to where it stands, so it must hear of it again after a step back.
  if (isProject(launch.tape.program)) host.files.reportReplayed = (report): void => link.report(report);
  link.typeAhead.length = 0;
  try {
    if (!comesToEnd(run, tracer)) return;
    supervisor.ended();
    host.hold(Number.POSITIVE_INFINITY);
  } catch (error) {
    if (error instanceof PowerOff) return;
    supervisor.ended();
    throw error;
  }
}
