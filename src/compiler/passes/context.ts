/** What the passes know beside the function at hand. */
import type { Global } from "../form/code.ts";
import { formatOf, type ValueType } from "../form/value-types.ts";
import type { Linked } from "../linker/linked.ts";

/** A parameter of a library function, and the way in which `runtime/libc/binding.ts` says that it arrives. */
export interface LibraryParameter {
  readonly type: ValueType;
  readonly arrivesAs: "number" | "address" | "text";
}

/** How a library function is called, which is what its header says. */
export interface LibrarySignature {
  readonly parameters: readonly LibraryParameter[];
  readonly isVariadic: boolean;
  readonly returns: ValueType;
  /** Whether its result is a pointer to data, which it gives as a linear address. */
  readonly returnsAddress: boolean;
  /** In steps. */
  readonly cost: number;
  /** Whether a long jump makes it return again. */
  readonly returnsTwice: boolean;
}

/** The lists of types that calls through pointers pass, each with its number. */
export class CallShapes {
  readonly types: (readonly ValueType[])[] = [];
  readonly #numbers = new Map<string, number>();

  numberOf(types: readonly ValueType[]): number {
    const key = shapeOf(types);
    const number = this.#numbers.get(key) ?? this.types.push(types) - 1;
    this.#numbers.set(key, number);
    return number;
  }
}

export function shapeOf(types: readonly ValueType[]): string {
  return types.map(formatOf).join();
}

export interface PassContext {
  readonly linked: Linked;
  /** Whether a probe hears of the run. */
  readonly isTraced: boolean;
  readonly callShapes: CallShapes;
  /** Of the function at hand; 0 for code that is none of the program's functions. */
  readonly functionNumber: number;
  /** Undefined for all but the library's functions. */
  librarySignature(global: Global): LibrarySignature | undefined;
}
