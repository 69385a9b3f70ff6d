/** Brings together the symbols by which the files mean one thing, and finds what the program needs of them. */
import type { Reporter } from "../diagnostics.ts";
import type { Contents, Global } from "../form/code.ts";
import type { LinkedSymbol } from "./linked.ts";

/** What is known of a symbol while the program is being linked. */
export type Resolution = { -readonly [Key in keyof LinkedSymbol]: LinkedSymbol[Key] } & {
  firstUse: Global["firstUse"];
  isFar: boolean;
  isNeeded: boolean;
};

export function hasDefinition({ code, contents }: LinkedSymbol): boolean {
  return code !== undefined || contents !== undefined;
}

/** In C a variable may be defined several times. The largest counts, with the one initial value. */
function merged(earlier: Contents, later: Contents): Contents {
  const { size, isArray } = later.size >= earlier.size ? later : earlier;
  const { bytes, relocations } = later.bytes ? later : earlier;
  return { ...earlier, size, isArray, bytes, relocations };
}

export class SymbolTable {
  /** In the order in which they are first named. */
  readonly all: Resolution[] = [];
  readonly #byKey = new Map<string, Resolution>();
  readonly #private = new Map<Global, Resolution>();
  readonly #reporter: Reporter;

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
  }

  find(global: Global): Resolution | undefined {
    return global.key === undefined ? this.#private.get(global) : this.#byKey.get(global.key);
  }

  add(global: Global, file: number): void {
    const resolution = this.find(global) ?? this.#newResolution(global, file);
    resolution.firstUse ??= global.firstUse;
    resolution.addressTaken ||= global.addressTaken;
    resolution.isFar ||= global.kind === "data" && global.isFar;
    if (global.kind === "function" ? global.code : global.contents) this.#define(resolution, global, file);
  }

  /** Marks these as part of the program, with all that their definitions use. */
  need(roots: readonly Global[]): void {
    const pending = [...roots];
    for (let global = pending.pop(); global; global = pending.pop()) {
      const resolution = this.find(global);
      if (!resolution || resolution.isNeeded) continue;
      resolution.isNeeded = true;
      for (const used of resolution.global.references) pending.push(used);
    }
  }

  #newResolution(global: Global, file: number): Resolution {
    const resolution: Resolution = {
      global,
      file,
      pointer: 0,
      number: 0,
      addressTaken: false,
      code: undefined,
      contents: undefined,
      register: undefined,
      firstUse: undefined,
      isFar: false,
      isNeeded: false,
    };
    this.all.push(resolution);
    if (global.key === undefined) this.#private.set(global, resolution);
    else this.#byKey.set(global.key, resolution);
    return resolution;
  }

  /** An optional definition gives way to any other. */
  #define(resolution: Resolution, global: Global, file: number): void {
    const isTaken = hasDefinition(resolution);
    if (isTaken && global.isOptional) return;
    const earlier = resolution.contents;
    const later = global.kind === "data" ? global.contents : undefined;
    if (!isTaken || resolution.global.isOptional) {
      resolution.global = global;
      resolution.file = file;
      resolution.code = global.kind === "function" ? global.code : undefined;
      resolution.contents = later;
    } else if (!earlier || !later || later.isOnlyDefinition || (earlier.bytes && later.bytes)) {
      this.#reporter.error(global.at, "redefined", global.name);
    } else {
      resolution.contents = merged(earlier, later);
      if (later.size >= earlier.size) resolution.global = global;
    }
  }
}
