/**
 * Runs a C program beside the port. The port leads, on a tape or the player's keys; the C program follows it key for
 * key. At the first difference both are taken back to that moment and asked who drew the first differing pixel.
 */

import { compareFiles, comparePixels, type FileDifference, type PixelDifference } from "../../debug/compare.ts";
import { PrintMatcher } from "../../debug/prints.ts";
import { TETRIS_2013_DIVISOR } from "../../games/tetris2013/delay-divisor.ts";
import type { Project } from "../../program/project.ts";
import type { Report, TapeEntry } from "../../worker/protocol.ts";
import { Player } from "../platform/debugging/player.ts";
import { Display } from "../platform/display/display.ts";
import { Store } from "../platform/store.ts";
import type { ProgramTape } from "../platform/tape-recorder.ts";

/** `check` runs the tape flat out, `watch` in real time, and `live` hands over to the player at its end. */
export type Pace = "check" | "watch" | "live";

export interface Verdict {
  agreesUntil: number;
  difference: { ms: number; pixels?: PixelDifference; files?: FileDifference[] } | undefined;
}

function arrival(player: Player): Promise<void> {
  return new Promise((resolve) => {
    const stop = player.watch(({ seeking }) => {
      if (seeking) return;
      queueMicrotask(() => stop());
      // The picture is put up at the animation frame after it comes.
      requestAnimationFrame(() => resolve());
    });
  });
}

export class Comparison extends Store<Verdict> {
  readonly c: Player = new Player();
  readonly port: Player = new Player();
  readonly differences: Display = new Display(document.createElement("div"));
  #cTape: (tape: ProgramTape) => ProgramTape = (tape): ProgramTape => tape;

  constructor() {
    super({ agreesUntil: 0, difference: undefined });
    this.differences.look = { crt: false, phosphor: "colour" };
  }

  /** `tape` is the port's. */
  start(tape: ProgramTape, program: Project, sources: ReadonlyMap<string, Uint8Array>, pace: Pace): void {
    const matcher = new PrintMatcher();
    const unsent: TapeEntry[] = [];
    const match = (side: 0 | 1, report: Report): void => {
      if (report.type !== "print") return;
      matcher.add(side, report.print);
      if (matcher.differsAt !== undefined) void this.#examine(matcher.differsAt);
      else if (matcher.agreesUntil !== this.state.agreesUntil) this.update({ agreesUntil: matcher.agreesUntil });
    };
    this.c.onReport = (report): void => match(0, report);
    this.port.onReport = (report): void => {
      if (report.type === "took-over" && pace !== "live") this.port.send({ type: "pause", paused: true });
      if (report.type === "keys") unsent.push(report);
      if (report.type === "print") {
        this.c.send({ type: "feed", entries: unsent.splice(0), until: Math.min(report.print.ms, 0x7fffffff) });
      }
      match(1, report);
    };
    // Both disks hold the sources, so that they are equal to begin with.
    const base = { ...tape, files: [...[...sources].map(([name, bytes]) => [0, name, bytes] as const), ...tape.files] };
    this.#cTape = (from): ProgramTape => ({
      ...from,
      program,
      quirks: [],
      cpu: "unlimited",
      delayDivisor: from.delayDivisor ?? TETRIS_2013_DIVISOR,
    });
    this.update({ agreesUntil: 0, difference: undefined });
    this.differences.present({
      width: 640,
      height: 480,
      pixels: new Uint8Array(640 * 480),
      palette: new Uint8Array(48),
    });
    this.c.load(this.#cTape(base), { role: "follower", order: { pick: null } });
    this.port.load(base, { role: "leader", from: pace === "watch" ? 0 : undefined, order: { pick: null } });
  }

  dispose(): void {
    this.c.dispose();
    this.port.dispose();
  }

  async #examine(ms: number): Promise<void> {
    const [{ tape }, players, difference] = [this.port, [this.c, this.port], { ms }];
    if (!tape) return;
    this.update({ difference });
    for (const player of players) {
      player.onReport = undefined;
      player.load(player === this.c ? this.#cTape(tape) : tape, { from: ms, order: { go: "pause" } });
    }
    await Promise.all(players.map(arrival));
    const [a, b] = players.map(({ display }) => display.frame);
    if (this.state.difference !== difference || !a || !b) return;
    const pixels = comparePixels(a, b);
    const [cFiles, portFiles] = players.map(({ state }) => state.snapshot?.files ?? []);
    this.differences.present(pixels.picture);
    for (const player of players) player.give({ pick: pixels.first ?? null });
    this.update({ difference: { ms, pixels, files: compareFiles(cFiles, portFiles) } });
  }
}
