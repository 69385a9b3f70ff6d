/**
 * The names in one function's JavaScript. Only numbers and the compiler's own words go into it:
 *
 *   run        the Runtime                    function3        a function, which takes its arguments directly
 *   memory     a DataView of the megabyte     fromStack3       the same, with its arguments on the stack
 *   far        the same, with its devices     library3         a function of the library
 *   near       one of the data segment alone  throughPointer0  see passes/entries.ts
 *   pointers   runtime/pointers.ts            frame, sp        linear addresses; see form/frames.ts
 *   cpu        the processor's registers      local0           a variable that need not be in memory
 *   bounds     checked mode                   temp0            part of an expression
 *   hooks      what a probe is told through   fuel             a loop's own copy of `run.fuel`
 *   link       gives an entry's function
 */
import type { MemoryModel } from "../../runtime/model.ts";
import type { Place } from "../diagnostics.ts";
import type { Entry, Value, Variable } from "../form/code.ts";

export type ViewName = "memory" | "near" | "far";

/** The machine's variables that each function has for itself, beside those that it is handed. */
const OWN_VARIABLE = /^(fuel|accumulator|callers_\w+)$/;

export interface Surroundings {
  readonly model: MemoryModel;
  /** Gives the number by which the run-time knows a place in the source. */
  siteOf(place: Place): number;
}

export class Names {
  readonly model: MemoryModel;
  /** The variables that the function must declare. */
  readonly variables = new Set<string>();
  /** The declarations that must stand outside it. */
  readonly links = new Set<string>();
  /** The views that have been used, in the order of their uses. */
  readonly viewUses: ViewName[] = [];
  readonly #surroundings: Surroundings;
  readonly #isHidden: boolean;
  readonly #temporaries = new Map<Value, string>();
  #temporariesInUse = 0;

  constructor(surroundings: Surroundings, isHidden: boolean) {
    this.model = surroundings.model;
    this.#surroundings = surroundings;
    this.#isHidden = isHidden;
  }

  /** The site that a fault here is blamed on. In a hidden function that is the user's last call. */
  site(place: Place): string {
    return this.#isHidden ? "run.at" : String(this.#surroundings.siteOf(place));
  }

  local(variable: Variable): string {
    if (variable.kind !== "local") throw new Error("The passes left a variable that is not in a register.");
    return this.#declared(`local${variable.register}`);
  }

  machine(name: string): string {
    return OWN_VARIABLE.test(name) ? this.#declared(name) : name;
  }

  view(name: ViewName): string {
    this.viewUses.push(name);
    return name;
  }

  newTemporary(): string {
    this.#temporariesInUse++;
    return this.#declared(`temp${this.#temporariesInUse - 1}`);
  }

  temporary(value: Value): string {
    const name = this.#temporaries.get(value) ?? this.newTemporary();
    this.#temporaries.set(value, name);
    return name;
  }

  /** No temporary outlives its line. */
  releaseTemporaries(): void {
    this.#temporaries.clear();
    this.#temporariesInUse = 0;
  }

  /** A function of the program's is linked when it is first called, since that is when its JavaScript is made. */
  call({ sort, number }: Entry, args: string): string {
    const name = `${sort}${number}`;
    const link = `link("${sort}", ${number})`;
    this.links.add(sort === "library" ? `const ${name} = ${link};` : `var ${name};`);
    return sort === "library" ? `${name}(${args})` : `((${name} ??= ${link})(${args}))`;
  }

  #declared(name: string): string {
    this.variables.add(name);
    return name;
  }
}
