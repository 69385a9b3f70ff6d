/** A tape is everything that comes into a machine from outside, stamped with the machine's time. It fixes the run. */
import type { CodePage } from "../../bios/codepage.ts";
import type { Contents } from "../../bios/contents.ts";
import type { Language } from "./language.ts";
import { isProject, optionsOf, type ProjectOptions, type Runnable } from "./project.ts";

/** A word for the keyboard ring, or a new shift state, at a time. */
export type Stamped = readonly [ms: number, value: number];

/**
 * From this time on the file holds these bytes, or is absent. A long name brings its short one, which depends on files
 * that may not be on the tape.
 */
export type StampedFile<Held = Contents> = readonly [
  ms: number,
  name: string,
  contents: Held | undefined,
  shortName?: string,
];

/** From this time on the mouse is here, in pixels of a 640×480 screen. Bit 0 is the left button and bit 1 the right. */
export type StampedMouse = readonly [ms: number, x: number, y: number, buttons: number];

/** Its options override those of whatever program it is played on. */
export interface Tape extends ProjectOptions {
  program?: Runnable;
  /** The program's quirks that are switched on. */
  quirks?: string[];
  /** What `time()` returns at 0 ms. */
  clock: number;
  codePage?: CodePage;
  /** That of the DOS prompt. By default, English. */
  language?: Language;
  /** These five are in order of time. */
  keys: Stamped[];
  /** The scan codes of keys let go. */
  releases?: Stamped[];
  mouse?: StampedMouse[];
  shifts: Stamped[];
  files: StampedFile[];
  /** Times to look at the screen, in order. */
  shots: number[];
  /** Where the recording stopped. */
  end?: number;
}

/** The clock of a run that is given none: 10:00 on 1 September 2013. */
export const DEFAULT_CLOCK = 1_378_029_600;

export function blankTape(clock: number = DEFAULT_CLOCK): Tape {
  return { clock, keys: [], shifts: [], files: [], shots: [] };
}

/** The options that the tape was recorded with: its own, and its project's. */
export function recordedOptions(tape: Tape): ProjectOptions {
  return { ...(isProject(tape.program) && optionsOf(tape.program)), ...optionsOf(tape) };
}
