/** Plays two programs side by side in real time. The right one leads, and the left follows it key for key. */
import { FingerprintMatcher } from "../../compare/fingerprints.ts";
import type { Report, TapeEntry } from "../../worker/protocol.ts";
import { Player } from "../debugger/player.ts";
import type { ProgramTape } from "../session/tape-recorder.ts";

export interface LockstepListener {
  /** The two are known to agree up to this time. */
  agreed(ms: number): void;
  /** They have parted, or one has ended, failed or stopped answering, or the tape is over. Both have been stopped. */
  stopped(): void;
}

/** A side that has not moved on for this long may hang. */
const PATIENCE_MS = 10_000;
/** The recording goes on for this long after the last that was heard, so that it holds whatever stopped it. */
const TAIL_MS = 1000;

export class Lockstep {
  readonly follower: Player = new Player();
  readonly leader: Player = new Player();
  #listener: LockstepListener | undefined;
  #leaderAt = 0;
  #watchdog = 0;

  constructor() {
    for (const player of [this.follower, this.leader]) {
      player.watch(({ error }) => {
        if (error !== undefined) this.#finish();
      });
    }
  }

  /** The keys so far. */
  get recording(): ProgramTape | undefined {
    const { tape } = this.leader;
    return tape && { ...tape, end: Math.max(tape.end, this.#leaderAt) + TAIL_MS };
  }

  /** Tapes that have an end are played from `from` to there. Otherwise the keys are the user's. */
  start([left, right]: readonly ProgramTape[], from: number | undefined, listener: LockstepListener): void {
    const matcher = new FingerprintMatcher();
    const unsent: TapeEntry[] = [];
    const hear = (side: number, report: Report): void => {
      if (report.type !== "fingerprint") return;
      const agreed = matcher.agreesUntil;
      matcher.add(side, report.fingerprint);
      if (matcher.differsAt !== undefined || report.fingerprint.ended) this.#finish();
      else if (matcher.agreesUntil > agreed) this.#agree(matcher.agreesUntil);
    };
    this.follower.onReport = (report): void => hear(0, report);
    this.leader.onReport = (report): void => {
      if (report.type === "took-over" && right.end !== undefined) this.#finish();
      if ("entry" in report) unsent.push(report);
      if (report.type === "fingerprint") {
        this.#leaderAt = report.fingerprint.ms;
        this.follower.send({ type: "feed", entries: unsent.splice(0), until: this.#leaderAt });
      }
      hear(1, report);
    };
    this.#leaderAt = 0;
    this.follower.load(left, { role: "follower" });
    this.leader.load(right, { role: "leader", from });
    this.#listener = listener;
    this.#agree(0);
  }

  stop(): void {
    this.#listener = undefined;
    clearTimeout(this.#watchdog);
    for (const player of [this.follower, this.leader]) {
      player.onReport = undefined;
      player.dispose();
    }
  }

  #agree(ms: number): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.#finish(), PATIENCE_MS);
    this.#listener?.agreed(ms);
  }

  #finish(): void {
    const listener = this.#listener;
    this.stop();
    listener?.stopped();
  }
}
