/** The Compare view's worker: runs both sides on whole tapes, flat out. */
import { expose } from "comlink";
import type { Contents } from "../../bios/contents.ts";
import { compare, type Failed, type Verdict } from "../compare/comparison.ts";
import type { Side } from "../compare/side.ts";
import { Tracer } from "../debugger/tracer.ts";
import { fieldAt } from "../games/file-fields.ts";
import { tracedGame } from "../games/traced-games.ts";
import { BuildError, loadProject } from "../launch/load-project.ts";
import type { Language } from "../program/language.ts";
import { isProject, type Runnable } from "../program/project.ts";
import { reasonOf } from "../program/refusal.ts";
import { loadFont } from "./fonts.ts";
import { type AskForFile, convertFiles, convertTape, type TapeOf } from "./remote-file-sets.ts";
import { FileClient, type RemoteFile } from "./remote-files.ts";

export interface Request<File = Contents> {
  sides: readonly Runnable[];
  /** What the page calls them. */
  names: readonly string[];
  tapes: readonly TapeOf<File>[];
  /** What the projects are compiled from, and the disk that both sides start with. */
  sources: ReadonlyMap<string, File>;
  files: ReadonlyMap<string, File>;
  language: Language;
}

/** A program that computes for this long without a wait is taken to hang. */
const PATIENCE_SECONDS = 5;

function load(side: number, { sides, names, sources, language }: Request): Side {
  const runnable = sides[side];
  const tracer = new Tracer();
  const program = isProject(runnable)
    ? loadProject(runnable, sources, { language, probe: tracer })
    : tracedGame(runnable, tracer);
  if (!program) throw new Error(`There is no program "${runnable}".`);
  return { name: names[side], program, tracer };
}

function notBuilt(side: number, error: unknown): Failed {
  const first =
    error instanceof BuildError ? error.diagnostics.find(({ severity }) => severity === "error") : undefined;
  const site = first && { file: first.file, line: first.line };
  return { state: "failed", side, ms: 0, reason: reasonOf(error), site, frames: [] };
}

function opened(request: Request<RemoteFile>, ask: AskForFile): Request {
  const client = new FileClient(ask);
  const open = (file: RemoteFile): Contents => client.openRemote(file);
  const tapes = request.tapes.map((tape) => convertTape(tape, open));
  return { ...request, tapes, sources: convertFiles(request.sources, open), files: convertFiles(request.files, open) };
}

export function check(posted: Request<RemoteFile>, onTape: (number: number) => void, ask: AskForFile): Verdict {
  const request = opened(posted, ask);
  const sides: Side[] = [];
  try {
    for (const side of request.sides.keys()) sides.push(load(side, request));
  } catch (error) {
    return notBuilt(sides.length, error);
  }
  const { tapes, files } = request;
  return compare(sides, tapes, { fonts: loadFont, files, patience: PATIENCE_SECONDS, fieldAt, onTape });
}

expose(check);
