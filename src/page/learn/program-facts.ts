/** What the Learn view knows of a tape's program without running it. */
import { decodeSource } from "../../compiler/encoding.ts";
import { reportedFunctions } from "../../games/concordance.ts";
import { isProject } from "../../program/project.ts";
import { libraryCallsOf, SOURCES } from "../platform/debugging/sources.ts";
import type { ProgramTape } from "../platform/tape-recorder.ts";
import { GAME_NAMES } from "./game-data.ts";

export interface ProgramFacts {
  /** The text of each file, by its name. */
  sources: ReadonlyMap<string, string>;
  /** The functions that it can be stopped at, in order. */
  functions: string[];
}

const CALLED_NAME = /\b(?!(?:if|for|while|switch|return|sizeof)\b)[A-Za-z_]\w*(?=\s*\()/g;

function projectFacts({ files }: ProgramTape): ProgramFacts {
  const sources = new Map<string, string>();
  for (const [, name, bytes] of files) {
    if (bytes && /\.[CH](PP)?$/i.test(name)) sources.set(name, decodeSource(bytes));
  }
  const called = [...sources.values()].flatMap((text) => text.match(CALLED_NAME) ?? []);
  return { sources, functions: [...new Set(called)].sort() };
}

export function factsOf(tape: ProgramTape | undefined): ProgramFacts {
  if (tape && isProject(tape.program)) return projectFacts(tape);
  const game = GAME_NAMES.find((name) => name === tape?.program);
  if (!game) return { sources: SOURCES, functions: [] };
  const own = reportedFunctions(game).filter(({ fate }) => fate !== "library");
  return { sources: SOURCES, functions: [...own.map(({ name }) => name), ...libraryCallsOf(game)].sort() };
}
