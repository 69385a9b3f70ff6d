/** `signal.h`. A signal comes from `raise`, and `SIGINT` also from Ctrl+C where DOS reads a key. */
import { Exit } from "../../../bios/console.ts";
import { perRun, runtime } from "../runtime.ts";
import type { Group } from "./binding.ts";
import { setErrno } from "./errors.ts";

const SIGINT = 2;
const SIGTERM = 15;
const SIGABRT = 22;
/** The processor's own: an illegal instruction, a failed sum and a bad address. */
const FAULTS: readonly number[] = [4, 8, 11];
const SIGNALS: readonly number[] = [SIGINT, SIGTERM, SIGABRT, ...FAULTS];

const SIG_DFL = 0;
const SIG_IGN = 1;

const handlers = perRun(() => new Map<number, number>());

function exitStatus(number: number): number {
  if (number === SIGINT) return 0;
  return number === SIGABRT ? 3 : 1;
}

/** A handler hears of one signal, and must be set again for the next. */
function raise(number: number): number {
  if (!SIGNALS.includes(number)) return 1;
  const handler = handlers().get(number) ?? SIG_DFL;
  if (handler === SIG_IGN) return 0;
  if (handler === SIG_DFL) throw new Exit(exitStatus(number));
  handlers().delete(number);
  runtime().call(handler, [number]);
  return 0;
}

/** Gives the handler that there was. */
function signal(number: number, handler: number): number {
  if (!SIGNALS.includes(number)) return setErrno("EINVAL");
  const { machine, pc } = runtime();
  if (number === SIGINT) machine.console.onBreak = (): void => void raise(SIGINT);
  if (FAULTS.includes(number)) pc.lacks("signal (catching a fault)");
  const previous = handlers().get(number) ?? SIG_DFL;
  handlers().set(number, handler);
  return previous;
}

export const SIGNAL: readonly Group[] = [{ cost: 100, functions: { signal, raise } }];
