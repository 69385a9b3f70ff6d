/**
 * The code that counts a function's steps. They are charged to `run.fuel` once a loop's turn, a jump or a call, so
 * counting them costs little. A loop without calls keeps the count in a variable, and puts it back as it leaves.
 */
import type { Emitter } from "./emitter.ts";
import type { Frame } from "./frame.ts";

/** A branch with more steps than this pays for itself when it is taken. A lighter one counts as half taken. */
const LIGHT_BRANCH = 24;
const JUMP_STEPS = 2;
const CALL_STEPS = 6;
/** In a turn of no more steps than this, a fifth of the time would go on the look at the fuel. */
const SHORT_TURN = 24;
const TURNS_AT_ONCE = 4;

export class Meter {
  /** Whether the function needs the variable `fuel`. */
  usesVariable = false;
  readonly #frame: Frame;
  readonly #out: Emitter;
  /** The library's C++ stands for machine code that is priced by the call, so only its jumps are counted. */
  readonly #free: boolean;
  /** Steps that are written and not yet charged. */
  #steps = 0;
  #counter: "run.fuel" | "fuel" = "run.fuel";

  constructor(frame: Frame) {
    this.#frame = frame;
    this.#out = frame.out;
    this.#free = frame.hidden;
  }

  count(steps: number): void {
    if (!this.#free) this.#steps += steps;
  }

  /** Writes a function's body, which is paid for as it starts. */
  call(write: () => void): void {
    const gap = this.#out.gap();
    const steps = this.#measure(write);
    if (!this.#free) gap.fill(this.#charge(steps + CALL_STEPS));
  }

  branch(write: () => void): void {
    const gap = this.#out.gap();
    const steps = this.#measure(this.#counter === "fuel" ? (): void => this.#frame.withViews(write) : write);
    if (steps > LIGHT_BRANCH) gap.fill(`${this.#spend(steps)};`);
    else this.#steps += steps / 2;
  }

  /** A switch takes the steps of its average case. */
  cases(count: number, write: () => void): void {
    const steps = this.#measure(write);
    this.#steps += steps / Math.max(1, count);
  }

  /** Writes a loop that is laid out flat, up to its jump back. */
  turn(write: () => void): void {
    this.#out.line(this.#charge(this.#measure(write)));
  }

  /** The host's optimiser lifts its checks out of a loop that has no calls, so `tick` is called outside the inner of two. */
  loop(name: string, isStraight: boolean, writeTurn: () => void): void {
    const out = this.#out;
    const writeTurns = (): void => {
      let steps = 0;
      const turn = out.aside(() => {
        steps = Math.ceil(this.#measure(writeTurn) + JUMP_STEPS);
        out.line(`${this.#spend(steps)};`);
      });
      if (isStraight && steps <= SHORT_TURN && this.#counter === "fuel") this.#unroll(turn, steps);
      out.block("do", () => out.append(turn), `while (${this.#counter} >= 0);`);
    };
    out.block(`${name}: for (;;)`, () => {
      this.#frame.withViews(writeTurns);
      out.line(this.#tick());
    });
  }

  withoutCalls(write: () => void): void {
    if (this.#counter === "fuel") {
      write();
      return;
    }
    this.usesVariable = true;
    this.#counter = "fuel";
    this.#out.line("fuel = run.fuel | 0;");
    write();
    this.putBack();
    this.#counter = "run.fuel";
  }

  /** Before a `goto`, which may make a loop. */
  jump(): void {
    this.#out.line(this.#charge(Math.min(this.#steps, LIGHT_BRANCH)));
    this.putBack();
  }

  /** Before leaving a loop by any way but its end. */
  putBack(): void {
    if (this.#counter === "fuel") this.#out.line("run.fuel = fuel;");
  }

  /** While there is fuel for several turns, they need no look at it between them. */
  #unroll(turn: readonly string[], steps: number): void {
    this.#out.block(`while (fuel >= ${TURNS_AT_ONCE * steps})`, () => {
      for (let count = 0; count < TURNS_AT_ONCE; count++) this.#out.append(turn);
    });
  }

  /** Gives the steps of what `write` writes, which are then the caller's to charge. */
  #measure(write: () => void): number {
    const before = this.#steps;
    this.#steps = 0;
    write();
    const steps = this.#steps;
    this.#steps = before;
    return steps;
  }

  #spend(steps: number): string {
    const whole = Math.ceil(steps);
    return this.#counter === "fuel" ? `fuel = fuel - ${whole} | 0` : `run.fuel -= ${whole}`;
  }

  #tick(): string {
    return this.#counter === "fuel" ? "fuel = run.refuel(fuel, sp) | 0;" : "run.tick(sp);";
  }

  #charge(steps: number): string {
    return `if ((${this.#spend(steps + JUMP_STEPS)}) < 0) ${this.#tick()}`;
  }
}
