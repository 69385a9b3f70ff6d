/** Finds the line that drew a wrong pixel, or that never ends, by running the case again under the tracer. */

import { readBytes } from "../../bios/contents.ts";
import type { Machine } from "../../bios/machine.ts";
import { decodeSource } from "../compiler/index.ts";
import { type CallView, viewsOf } from "../debugger/call.ts";
import { LineLog } from "../debugger/line-log.ts";
import { authorOfDifference } from "../debugger/pixel-author.ts";
import { Tracer } from "../debugger/tracer.ts";
import { Finder } from "../launch/file-set.ts";
import type { Site } from "../program/probe.ts";
import type { Builder, SolvedCase } from "./answer-key.ts";
import type { Work } from "./assignment.ts";
import { pictureOn, runTrial, type TrialOptions } from "./trial.ts";

/** These leave a blank screen, and the pixel has not been drawn since. */
const SETS_A_MODE = ["initgraph", "setgraphmode", "textmode"];
/** A loop that never ends shows itself long before the time limit. */
const LOOP_SEARCH_SECONDS = 1;

export interface Spot {
  /** Which of the case's pictures. */
  number: number;
  x: number;
  y: number;
}

/**
 * The call that last drew the pixel, after its callers. Empty if nothing drew it, and undefined if the traced run,
 * which is slower, did not get that far in time.
 */
export function findCulprit(
  builder: Builder,
  solved: SolvedCase,
  spot: Spot,
  options: TrialOptions,
): CallView[] | undefined {
  const tracer = new Tracer();
  tracer.skimming = true;
  const look = (machine: Machine, number: number): CallView[] => {
    if (number !== spot.number) return [];
    const owner = authorOfDifference(tracer.paint, pictureOn(machine), solved.pictures[number], [spot.x, spot.y]);
    return owner && !SETS_A_MODE.includes(owner.name) ? viewsOf(owner) : [];
  };
  // Nothing after the shot matters.
  const upToSpot = { ...solved, tape: { ...solved.tape, shots: solved.tape.shots.slice(0, spot.number + 1) } };
  const onStart = ({ vga }: Machine): void => tracer.watch(vga);
  const { outcome, looks } = runTrial(builder.build(solved.options, tracer), upToSpot, { ...options, onStart }, look);
  return outcome.end === "timeout" ? undefined : looks[spot.number];
}

/** The head of the loop that a run does not come out of. */
export function findLoop(builder: Builder, solved: SolvedCase, options: TrialOptions): Site | undefined {
  const tracer = new Tracer();
  const lines = new LineLog();
  tracer.skimming = true;
  const onStart = ({ clock }: Machine): void => {
    tracer.onMoment = (moment, call): void => {
      if (moment === "line" && tracer.site) lines.add(tracer.site, call, clock.now);
    };
  };
  const timeout = Math.min(options.timeout, LOOP_SEARCH_SECONDS);
  const trial = runTrial(
    builder.build(solved.options, tracer),
    solved,
    { ...options, timeout, onStart },
    () => undefined,
  );
  return trial.isInEmptyLoop ? tracer.site : lines.loop;
}

export interface SourceLine extends Site {
  text: string;
}

const MAX_LINES = 5;
const MAX_LINE_LENGTH = 200;

/** Where a chain of calls stands in the source, from the innermost outwards. */
export function sitesOf(chain: readonly CallView[]): Site[] {
  return chain.flatMap(({ from }) => from ?? []).reverse();
}

export function linesAt(sites: readonly Site[], { project, files }: Work): SourceLine[] {
  const finder = new Finder(files.keys());
  return sites.slice(0, MAX_LINES).map(({ file, line }) => {
    const bytes = readBytes(files.get(finder.locate(file, project) ?? ""));
    const text = (bytes && decodeSource(bytes, project.encoding).split("\n")[line - 1]) ?? "";
    return { file, line, text: text.trim().slice(0, MAX_LINE_LENGTH) };
  });
}
