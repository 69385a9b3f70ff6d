/**
 * What a `FILE *` leads to when it has no file: `fopen` gave NULL and the program did not look, or the file is closed.
 * Reading fails, but mostly without reaching an end, so `while (!feof(file))` goes on for ever, as it does on a PC.
 */
import { EOF } from "../../turboc/io/scan.ts";
import type { Stream } from "../../turboc/io/streams.ts";
import { rules } from "../../turboc/process.ts";
import { NULL } from "../layout.ts";
import { memory } from "../runtime.ts";
import { INT } from "../scalars.ts";

/** A `FILE` has its flags in its second word. */
const NULL_FLAGS = NULL + 2;
const FAILED_FLAG = 0x10;
const ENDED_FLAG = 0x20;

export class ClosedStream implements Stream {
  ended = false;
  failed = false;

  get(): number {
    this.failed = true;
    return EOF;
  }

  unget(): void {}

  put(): boolean {
    this.failed = true;
    return false;
  }

  flush(): boolean {
    return false;
  }
}

function hasFlag(flag: number): boolean {
  return (memory().load(NULL_FLAGS) & flag) !== 0;
}

function setFlag(flag: number, isSet: boolean): void {
  if (isSet !== hasFlag(flag)) memory().store(NULL_FLAGS, INT, memory().load(NULL_FLAGS) ^ flag);
}

/** Its flags lie where a null pointer leads, so a program that sets one ends with "Null pointer assignment". */
export const NULL_STREAM: Stream = {
  get ended(): boolean {
    return hasFlag(ENDED_FLAG);
  },
  set ended(isSet: boolean) {
    setFlag(ENDED_FLAG, isSet);
  },
  get failed(): boolean {
    return hasFlag(FAILED_FLAG);
  },
  set failed(isSet: boolean) {
    setFlag(FAILED_FLAG, isSet);
  },
  get(): number {
    if (!rules().readsLookForNull) this.failed = true;
    return EOF;
  },
  unget(): void {},
  put(): boolean {
    this.failed = true;
    return false;
  },
  flush: (): boolean => false,
};
