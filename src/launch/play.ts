/** Runs a program on a tape, flat out and with nobody watching, and tells how that went. */
import type { FontLoader } from "../../bios/character-rom.ts";
import { Disk } from "../../bios/disk.ts";
import type { Host, Machine } from "../../bios/machine.ts";
import { type Frame, scanOut, screenText } from "../../bios/scan-out.ts";
import type { Program } from "../program/program.ts";
import { blankTape, type Tape } from "../program/tape.ts";
import { machineFor, start } from "./start.ts";
import { type PlayerOptions, type Stop, TapePlayer } from "./tape-player.ts";

/** How a run ended: the program exited or went wrong, or the machine was switched off. */
export type End = "exit" | "fault" | Stop;

export const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

export interface Screen {
  frame: Frame;
  /** In a text mode, its rows in Unicode. */
  text: string[];
}

export interface PlayOptions extends PlayerOptions {
  fonts: FontLoader;
  tape?: Tape;
  disk?: Disk;
  /** Called before the program starts. */
  onStart?(machine: Machine): void;
  /** Called as each wait begins. */
  onWait?(machine: Machine): void;
  /** Gives the program to run next on the same machine, when one has exited. */
  next?(machine: Machine): Program | undefined;
}

/** Its screen is the last one. */
export interface Outcome extends Screen {
  end: End;
  /** The exit status, if the program exited. */
  status: number | undefined;
  /** What was thrown, after a fault. */
  fault?: unknown;
  /** What was written to standard output, and how many bytes more than `MAX_OUTPUT_BYTES` were left out. */
  output: Uint8Array;
  outputLost: number;
  disk: Disk;
  /** The machine's time at the end. */
  ms: number;
}

export function screenOf(machine: Machine): Screen {
  return { frame: scanOut(machine), text: screenText(machine) };
}

export function play(first: Program, options: PlayOptions): Outcome {
  const { fonts, tape = blankTape(), disk = new Disk() } = options;
  const player = new TapePlayer(tape, options);
  const output: number[] = [];
  let outputLost = 0;
  const host: Host = {
    wait: (machine, until, forKey): void => {
      options.onWait?.(machine);
      player.wait(machine, until, forKey);
    },
    pulse: (): void => player.pulse(),
    output: (byte): void => {
      if (output.length < MAX_OUTPUT_BYTES) output.push(byte);
      else outputLost++;
    },
  };
  const machine = machineFor(tape, { host, fonts, disk });
  player.reader.advance(machine, 0);
  options.onStart?.(machine);

  const runAll = (): Pick<Outcome, "end" | "status" | "fault"> => {
    let status: number | undefined;
    try {
      for (let program: Program | undefined = first; program; program = options.next?.(machine)) {
        status = start(machine, program, tape);
        if (player.stop) return { end: player.stop, status: undefined };
      }
      return { end: "exit", status };
    } catch (fault) {
      return { end: "fault", status: undefined, fault };
    }
  };
  const ending = runAll();
  // The screen stays as it was left, unless time ran out before the program could draw it.
  if (ending.end !== "timeout") player.takeShots(machine, Number.POSITIVE_INFINITY);
  return { ...ending, ...screenOf(machine), output: Uint8Array.from(output), outputLost, disk, ms: machine.clock.now };
}
