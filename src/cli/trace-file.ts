import { closeSync, openSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import type { Machine } from "../../bios/machine.ts";
import { type Call, chainOf, plainValue } from "../debugger/call.ts";
import { Tracer } from "../debugger/tracer.ts";
import { makeFolder } from "./files.ts";

const FLUSH_CHARACTERS = 1 << 16;

/** Writes a line of JSON for each function entered and each library call that returns. */
export class TraceFile {
  readonly tracer: Tracer = new Tracer();
  readonly #file: number;
  #pending = "";

  constructor(path: string) {
    makeFolder(dirname(path));
    this.#file = openSync(path, "w");
  }

  follow({ clock }: Machine): void {
    this.tracer.onMoment = (moment, call): void => {
      if (moment !== "line" && call) this.#write(clock.now, call);
    };
  }

  close(): void {
    writeSync(this.#file, this.#pending);
    closeSync(this.#file);
  }

  #write(ms: number, call: Call): void {
    const stack = chainOf(call).flatMap(({ name, isLibrary }) => (isLibrary ? [] : [name]));
    const args = call.args.map(plainValue);
    const result = plainValue(call.result);
    const entry = { ms, function: stack.at(-1), call: call.isLibrary ? call.name : undefined, args, result, stack };
    this.#pending += `${JSON.stringify({ ...entry, ...call.site })}\n`;
    if (this.#pending.length < FLUSH_CHARACTERS) return;
    writeSync(this.#file, this.#pending);
    this.#pending = "";
  }
}
