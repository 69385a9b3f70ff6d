/**
 * Two programs on the same keys in real time, each in its own worker. The page matches their fingerprints.
 *
 *   keys ──▶ leader ── its input, and how far it has come ──▶ page ── "feed" ──▶ follower
 */
import { Disk } from "../../bios/disk.ts";
import { type Host, type Machine, PowerOff } from "../../bios/machine.ts";
import { type Fingerprint, Fingerprinter, givenFiles, sameFingerprint } from "../compare/fingerprints.ts";
import type { Supervisor } from "../debugger/supervisor.ts";
import { machineFor, start } from "../launch/start.ts";
import type { Program } from "../program/program.ts";
import type { Tape } from "../program/tape.ts";
import { TapeReader } from "../program/tape-reader.ts";
import { loadFont } from "./fonts.ts";
import type { Link } from "./link.ts";
import { ProgramRun } from "./program-run.ts";
import type { Launch } from "./protocol.ts";
import { addEntry } from "./tape-entries.ts";

/** An unchanged fingerprint is still sent this often, to say how far the run has come. */
const PRINT_GAP_MS = 30;

class FingerprintSender implements Supervisor {
  readonly #link: Link;
  readonly #machine: Machine;
  readonly #fingerprints: Fingerprinter;
  #last: Fingerprint | undefined;
  #redraws = -1;

  constructor(link: Link, machine: Machine, program: Program, tape: Tape) {
    this.#link = link;
    this.#machine = machine;
    this.#fingerprints = new Fingerprinter(program.spareFiles, givenFiles(tape));
  }

  waiting(): void {
    const fingerprint = this.#take();
    const isDue = fingerprint.ms - (this.#last?.ms ?? 0) >= PRINT_GAP_MS;
    if (isDue || !sameFingerprint(fingerprint, this.#last)) this.#send(fingerprint);
  }

  resting(): number {
    // A key may yet come in this very millisecond.
    this.unchangedUntil(this.#machine.clock.now - 1);
    return PRINT_GAP_MS;
  }

  unchangedUntil(ms: number): void {
    if (this.#last && ms > this.#last.ms) this.#send({ ...this.#last, ms });
  }

  ended(): void {
    this.#send({ ...this.#take(), ended: true });
  }

  #take(): Fingerprint {
    this.#link.show(this.#machine);
    const redrawn = this.#link.redraws !== this.#redraws;
    this.#redraws = this.#link.redraws;
    return this.#fingerprints.take(this.#machine, redrawn);
  }

  #send(fingerprint: Fingerprint): void {
    this.#last = fingerprint;
    this.#link.report({ type: "fingerprint", fingerprint });
  }
}

export function lead(link: Link, launch: Launch, program: Program): void {
  const run = new ProgramRun(link, launch, program);
  const fingerprints = new FingerprintSender(link, run.machine, program, launch.tape);
  run.host.supervisor = fingerprints;
  const status = run.run();
  if (status !== undefined) fingerprints.ended();
}

/** Plays a growing tape flat out, as far as the leader has come. */
export function follow(link: Link, launch: Launch, program: Program): void {
  const tape: Tape = launch.tape;
  const reader = new TapeReader(tape);
  let leaderAt = 0;
  const takeCommands = (): void => {
    for (const command of link.receive()) {
      if (command.type === "stop") throw new PowerOff();
      if (command.type !== "feed") continue;
      for (const entry of command.entries) addEntry(tape, entry);
      leaderAt = command.until;
    }
  };
  const wait: Host["wait"] = (machine, until, forKey) => {
    const endOfWait = (): number => (forKey ? Math.min(until, reader.nextKey) : until);
    fingerprints.waiting();
    while (endOfWait() > leaderAt) {
      fingerprints.unchangedUntil(leaderAt);
      link.sleep(Number.POSITIVE_INFINITY);
      takeCommands();
    }
    reader.advance(machine, endOfWait());
  };
  const machine = machineFor(tape, { host: { wait, pulse: takeCommands }, fonts: loadFont, disk: new Disk() });
  const fingerprints = new FingerprintSender(link, machine, program, tape);
  reader.advance(machine, 0);
  const status = start(machine, program, tape);
  if (status !== undefined) fingerprints.ended();
}
