/**
 * Functions that need what this PC lacks. A program that has one in a corner of its menu still runs: the call fails,
 * and the user is told its name.
 */
import { runtime } from "../runtime.ts";
import type { Group } from "./binding.ts";
import { type ErrorName, setErrno } from "./errors.ts";

/** Gives -1. */
export function refuse(name: string, error: ErrorName): number {
  runtime().pc.lacks(name);
  return setErrno(error);
}

function failing(names: readonly string[], fail: (name: string) => number): Group {
  const functions = Object.fromEntries(names.map((name) => [name, (): number => fail(name)]));
  return { cost: 1000, functions };
}

/** The BIOS's answers when nothing replies: each port has its own bit for a time-out. */
const TIMED_OUT: Readonly<Record<string, number>> = { biosdisk: 0x80, bioscom: 0x8000, biosprint: 0x01 };

export const OTHER_PROGRAMS: Group = failing(
  "spawnl spawnle spawnlp spawnv spawnve spawnvp execl execle execlp execv execve execvp".split(" "),
  (name) => refuse(`${name} (starting another program)`, "ENOENT"),
);

export const SECTORS: Group = failing(["absread", "abswrite"], (name) =>
  refuse(`${name} (a disk's sectors)`, "EACCES"),
);

export const LOCKS: Group = failing(["lock", "unlock"], (name) => refuse(`${name} (sharing a file)`, "EINVAL"));

export const DEVICES: Group = failing(Object.keys(TIMED_OUT), (name) => {
  runtime().pc.lacks(name);
  return TIMED_OUT[name];
});
