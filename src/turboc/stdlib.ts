/** `stdlib.h`: random numbers, and leaving the program. */
import { int, unsigned } from "./integers.ts";
import { Exit, onExit, perProcess, rules } from "./process.ts";
import { time } from "./time.ts";

export const RAND_MAX = 0x7fff;

const MULTIPLIER = 22_695_477;

const generator = perProcess((): { seed: number } => ({ seed: 1 }));

export function srand(seed: number): void {
  generator().seed = unsigned(seed);
}

export function rand(): number {
  const state = generator();
  state.seed = (Math.imul(state.seed, MULTIPLIER) + 1) | 0;
  return (state.seed >> 16) & RAND_MAX;
}

export function random(num: number): number {
  if (rules().random === "scaled") return int((rand() * int(num)) / (RAND_MAX + 1));
  return rand() % int(num) || 0;
}

export function randomize(): void {
  srand(time());
}

export function exit(status: number): never {
  throw new Exit(int(status));
}

export function atexit(func: () => void): number {
  onExit(func);
  return 0;
}
