/** `errno.h`: why a call of the library failed. */
import type { Dos } from "../../../bios/dos.ts";
import { DosError, type DosReason, reasonFor } from "../../../bios/dos-error.ts";
import { libraryVariable } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { INT } from "../scalars.ts";

export const FAILED = -1;

const ERRORS = {
  ENOENT: { number: 2, text: "No such file or directory" },
  EMFILE: { number: 4, text: "Too many open files" },
  EACCES: { number: 5, text: "Permission denied" },
  EBADF: { number: 6, text: "Bad file number" },
  ENOMEM: { number: 8, text: "Not enough memory" },
  ENODEV: { number: 15, text: "No such device" },
  EINVAL: { number: 19, text: "Invalid argument" },
  EDOM: { number: 33, text: "Math argument" },
  ERANGE: { number: 34, text: "Result too large" },
  EEXIST: { number: 35, text: "File already exists" },
} as const;

export type ErrorName = keyof typeof ERRORS;

/** Gives -1, which is how most functions say that they have failed. */
export function setErrno(name: ErrorName): number {
  memory().store(libraryVariable("errno"), INT, ERRORS[name].number);
  return FAILED;
}

const ERRNO_OF: Readonly<Record<DosReason, ErrorName>> = {
  invalidFunction: "EINVAL",
  fileNotFound: "ENOENT",
  pathNotFound: "ENOENT",
  tooManyFiles: "EMFILE",
  accessDenied: "EACCES",
  invalidHandle: "EBADF",
  noMemory: "ENOMEM",
  invalidDrive: "ENODEV",
  currentFolder: "EACCES",
  noMoreFiles: "ENOENT",
  fileExists: "EEXIST",
};

/** Leaves the number by which DOS has refused in `_doserrno`, and its meaning in `errno`. */
export function noteDosCode(code: number): void {
  memory().store(libraryVariable("_doserrno"), INT, code);
  const reason = reasonFor(code);
  setErrno(reason ? ERRNO_OF[reason] : "EINVAL");
}

/** Gives 0 if DOS does the work, or else its number for the reason. */
export function dosCode(work: (dos: Dos) => void): number {
  try {
    work(runtime().pc.dos);
    return 0;
  } catch (error) {
    if (!(error instanceof DosError)) throw error;
    noteDosCode(error.code);
    return error.code;
  }
}

/** Gives 0 if DOS does the work. Otherwise -1, with the reason in `errno` and `_doserrno`. */
export function askDos(work: (dos: Dos) => void): number {
  return dosCode(work) === 0 ? 0 : FAILED;
}

export function errorText(number: number): string {
  if (number === 0) return "Error 0";
  return Object.values(ERRORS).find((error) => error.number === number)?.text ?? "Unknown error";
}
