/**
 * A linked program's JavaScript. A function goes through the passes and is printed when it is first called, since a
 * large program needs few of its functions to reach its first picture. Later runs find it made.
 */
import { unitsOf } from "../runtime/cpu/index.ts";
import { LIBRARY } from "../runtime/libc/index.ts";
import * as pointers from "../runtime/pointers.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Entry, FunctionCode, Global } from "./form/code.ts";
import { listingOf } from "./form/listing.ts";
import { hiddenFunction, memory, number, store } from "./form/make.ts";
import { type Environment, type Generated, generate, type Instantiate } from "./javascript/index.ts";
import type { Surroundings } from "./javascript/names.ts";
import type { Linked } from "./linker/linked.ts";
import { CallShapes, type LibrarySignature, type PassContext } from "./passes/context.ts";
import { pointerEntry, stackEntry } from "./passes/entries.ts";
import { runPasses, runValuePasses } from "./passes/index.ts";
import { librarySignature } from "./prototypes.ts";
import type { Sites } from "./sites.ts";

/** Is shown a function's form as its object file has it, and then after each pass. */
export type FormListener = (pass: string, listing: string) => void;

function nameOf({ sort, number }: Entry): string {
  return `${sort}${number}`;
}

export class Executable {
  readonly #context: PassContext;
  readonly #surroundings: Surroundings;
  readonly #listener: FormListener | undefined;
  readonly #made = new Map<string, Instantiate>();

  constructor(linked: Linked, sites: Sites, isTraced: boolean, listener?: FormListener) {
    const signatureOf = (global: Global): LibrarySignature | undefined =>
      linked.symbol(global).code ? undefined : librarySignature(global.name, linked.model);
    this.#context = {
      linked,
      isTraced,
      callShapes: new CallShapes(),
      functionNumber: 0,
      librarySignature: signatureOf,
    };
    this.#surroundings = { model: linked.model, siteOf: (place) => sites.add(place) };
    this.#listener = listener;
  }

  /** Makes a run ready for `main`, once the program's variables are in its memory. */
  load(run: Runtime, hooks: object | undefined): void {
    const { linked } = this.#context;
    const { far, bounds } = run;
    const { view, nearView } = run.memory;
    const instances = new Map<string, Generated>();
    const link = (sort: Entry["sort"], number: number): unknown =>
      sort === "library"
        ? LIBRARY.get(linked.functions[number - 1].global.name)?.implementation
        : instanceOf({ sort, number });
    const environment: Environment = {
      ...unitsOf(run),
      run,
      memory: view,
      near: nearView,
      far,
      theMemory: () => view,
      theNearView: () => nearView,
      theFarView: () => far,
      pointers,
      bounds,
      hooks,
      link,
      cpu: run.pc.registers,
    };
    const instanceOf = (entry: Entry): Generated => {
      const name = nameOf(entry);
      const instance = instances.get(name) ?? this.#entry(entry)(environment);
      instances.set(name, instance);
      return instance;
    };
    for (const symbol of linked.functions.filter((each) => each.addressTaken || each === linked.main)) {
      const { number } = symbol;
      run.entries[number] = (frame): number => {
        const entry = instanceOf({ sort: "fromStack", number });
        run.entries[number] = entry;
        return entry(frame);
      };
    }
    if (linked.relocations.length > 0) this.#generated("relocate", () => this.#relocation())(environment)(run.sp);
  }

  generateAhead(count: number): void {
    const { main, functions } = this.#context.linked;
    const written = functions.filter(({ code }) => code).slice(0, count);
    for (const { number } of [main, ...written]) this.#entry({ sort: "function", number });
  }

  /** For a debugger's watch, which checked mode does not look at. */
  generateWatch(code: FunctionCode): Instantiate {
    const context = { ...this.#context, linked: { ...this.#context.linked, isChecked: false } };
    return generate("watch", runValuePasses(code, context), this.#surroundings);
  }

  #entry(entry: Entry): Instantiate {
    return this.#generated(nameOf(entry), () => this.#codeOf(entry));
  }

  #generated(name: string, make: () => FunctionCode): Instantiate {
    const made = this.#made.get(name) ?? generate(name, make(), this.#surroundings);
    this.#made.set(name, made);
    return made;
  }

  #codeOf({ sort, number }: Entry): FunctionCode {
    const context = this.#context;
    if (sort === "throughPointer") return pointerEntry(context.callShapes.types[number], context);
    const symbol = context.linked.functions[number - 1];
    if (sort !== "function" || !symbol.code) return stackEntry(symbol, context);
    const listener = this.#listener;
    const show = listener && ((pass: string, code: FunctionCode): void => listener(pass, listingOf(code)));
    return runPasses(symbol.code, { ...context, functionNumber: number }, show);
  }

  /** Stores the initial values that the linker could not write as bytes. */
  #relocation(): FunctionCode {
    const { relocations, main } = this.#context.linked;
    const stores = relocations.map(({ offset, bits, value }) =>
      store(memory("plain", number(offset), value.type, bits), value),
    );
    return runValuePasses({ ...hiddenFunction("", main.global.at, 0, stores), isHidden: false }, this.#context);
  }
}
