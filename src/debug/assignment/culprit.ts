/** Finds the line that drew a wrong pixel, by running the case again under the tracer. */

import { readBytes } from "../../../bios/contents.ts";
import type { Machine } from "../../../bios/machine.ts";
import { decodeSource } from "../../compiler/index.ts";
import { Finder } from "../../launch/file-set.ts";
import type { Site } from "../../program/probe.ts";
import { type CallView, viewsOf } from "../call.ts";
import { Tracer } from "../tracer.ts";
import type { Builder, SolvedCase } from "./answer-key.ts";
import type { Work } from "./assignment.ts";
import { runTrial, type TrialOptions } from "./trial.ts";

/** These leave a blank screen, and the pixel has not been drawn since. */
const SETS_A_MODE = ["initgraph", "setgraphmode", "textmode"];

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
  const look = (_: Machine, number: number): CallView[] => {
    const owner = number === spot.number ? tracer.paint.ownerOf(spot.x, spot.y) : undefined;
    return owner && !SETS_A_MODE.includes(owner.name) ? viewsOf(owner) : [];
  };
  // Nothing after the shot matters.
  const upToSpot = { ...solved, tape: { ...solved.tape, shots: solved.tape.shots.slice(0, spot.number + 1) } };
  const onStart = ({ vga }: Machine): void => tracer.watch(vga);
  const { outcome, looks } = runTrial(builder.build(solved.options, tracer), upToSpot, { ...options, onStart }, look);
  return outcome.end === "timeout" ? undefined : looks[spot.number];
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
