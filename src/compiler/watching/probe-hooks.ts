/** Stands between generated code, which knows it as `hooks` and speaks in numbers, and a probe, which hears names. */
import { decodeDos } from "../../../bios/codepage.ts";
import type { Probe, Site } from "../../program/probe.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { isFault } from "../../runtime/start-up.ts";
import type { LinkedSymbol } from "../linker/linked.ts";
import type { Entity } from "../tree/ast.ts";
import type { Type } from "../types.ts";
import type { Activation } from "./activation.ts";
import type { DebugInfo } from "./debug-info.ts";
import { Reader } from "./reader.ts";

/** The C functions through which a stream reaches the screen, the keyboard or a file. */
const STREAM_CALLS: ReadonlySet<string> = new Set(["read", "write"]);

/** What is wanted of a function at each of its calls, of which a replay makes some hundred thousand. */
interface Callee {
  /** Undefined for one that the linker has made. */
  readonly entity: Entity | undefined;
  readonly name: string;
  readonly servesStreams: boolean;
  /** The parameters that may be shown as words, and not as numbers. */
  readonly worded: readonly { at: number; type: Type }[];
}

function calleeOf(symbol: LinkedSymbol, debug: DebugInfo): Callee {
  const { name } = symbol.global;
  const entity = debug.entityOf(symbol);
  const parameters = (entity?.definition?.parameters ?? []).map(({ type }, at) => ({ at, type }));
  const worded = parameters.filter(({ type }) => type.kind === "struct" || type.kind === "pointer");
  return { entity, name, servesStreams: STREAM_CALLS.has(name), worded };
}

export class ProbeHooks {
  readonly run: Runtime;
  /** The calls in progress, the outermost first. */
  readonly stack: Activation[] = [];
  /** What is unwinding the function that is about to be left. It is a field, since the host's stack may be full. */
  thrown: unknown;
  readonly #callees: readonly Callee[];
  readonly #sites: readonly Site[];
  readonly #probe: Probe;
  readonly #reader: Reader;
  #calls = 0;
  #hidesResult = false;

  constructor(run: Runtime, debug: DebugInfo, probe: Probe) {
    this.run = run;
    this.#callees = debug.linked.functions.map((symbol) => calleeOf(symbol, debug));
    this.#sites = debug.sites.lines;
    this.#probe = probe;
    this.#reader = new Reader(run.pc.memory.bytes, run.machine);
  }

  enter(number: number, frame: number, registers: () => number[], args: (number | string)[]): void {
    const { entity, name, worded } = this.#callees[number - 1];
    if (!entity) throw new Error("A function of the linker's has probes.");
    const site = this.run.at;
    this.#calls++;
    this.stack.push({ number: this.#calls, entity, frame, registers, site });
    for (const { at, type } of worded) args[at] = this.#shown(type, Number(args[at]));
    this.#probe.enter(name, args, this.#sites[site]);
  }

  /** As in Turbo C, a function that returns stands at its closing brace last. A fault leaves the calls as they are. */
  leave(closingBrace: number): void {
    const { thrown } = this;
    this.thrown = undefined;
    if (thrown === undefined) this.line(closingBrace);
    else if (isFault(thrown)) return;
    this.stack.pop();
    this.#probe.leave();
  }

  /** The library's C++ is compiled like the program, but has no hooks of its own. */
  enterLibrary(number: number, args: readonly number[]): void {
    const caller = this.stack.at(-1);
    if (caller) caller.inLibrary = { number, args };
  }

  leaveLibrary(value: number): number {
    const caller = this.stack.at(-1);
    if (caller) caller.inLibrary = undefined;
    return value;
  }

  /** A stream's reading and writing are told as the call that the program made, which is all that its source shows. */
  call(number: number, args: unknown[]): void {
    const { name, servesStreams } = this.#callees[number - 1];
    const site = this.#sites[this.run.at];
    const made = servesStreams ? this.stack.at(-1)?.inLibrary : undefined;
    this.#hidesResult = made !== undefined;
    if (made) {
      const callee = this.#callees[made.number - 1];
      this.#probe.call(callee.name, this.#writtenArguments(callee, made.args), site);
      return;
    }
    for (let at = 0; at < args.length; at++) {
      const argument = args[at];
      if (typeof argument === "string") args[at] = this.#readable(argument);
    }
    this.#probe.call(name, args, site);
  }

  /** An `int` instruction. Its end is told as a call's is. */
  interrupt(number: number): void {
    this.#probe.call("int", [number], this.#sites[this.run.at]);
  }

  result(value: number, hasValue: boolean): number {
    this.#probe.result(hasValue && !this.#hidesResult ? value : undefined);
    return value;
  }

  line(site: number): void {
    this.stack[this.stack.length - 1].site = site;
    this.#probe.line(this.#sites[site]);
  }

  /** The library is given a string as its bytes. */
  #readable(bytes: string): string {
    return /[\x80-\xff]/.test(bytes) ? decodeDos(bytes, this.run.machine.codePage) : bytes;
  }

  /** Without `this` and its like. Any pointer but a string's would be a number that the source does not show. */
  #writtenArguments({ entity }: Callee, args: readonly number[]): (number | string)[] {
    return (entity?.definition?.parameters ?? []).flatMap(({ name, type }, at) => {
      if (name === "" || name === "this") return [];
      const shown = this.#shown(type, args[at]);
      return type.kind === "pointer" && typeof shown === "number" ? "<…>" : shown;
    });
  }

  #shown(type: Type, value: number): number | string {
    if (type.kind === "struct") return "{…}";
    return type.kind === "pointer" ? (this.#reader.textThrough(type, value) ?? value) : value;
  }
}
