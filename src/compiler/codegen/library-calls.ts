/**
 * Calls of the library. It takes each argument as its own prototype says, whether or not the program has seen that,
 * and in the form that `runtime/libc/binding.ts` describes.
 */
import type { Entity } from "../ast.ts";
import type { BoundFunction, BoundParameter } from "../prototypes.ts";
import { INT, type Type } from "../types.ts";
import type { Argument } from "./arguments.ts";
import type { Invocation } from "./calls.ts";
import type { Frame } from "./frame.ts";
import { addressFromPointer, bare, converted, pointerFromAddress, wrapped } from "./values.ts";

export interface LibraryCall {
  readonly given: readonly Argument[];
  /** The address of a variadic function's further arguments. Below it the stack is free. */
  readonly rest: string;
  /** What the program takes the function to return. */
  readonly returns: Type;
}

/** A call without a prototype may leave arguments out. */
const MISSING: Argument = { code: "0", type: INT };

function isDataPointer(type: Type): boolean {
  return type.kind === "pointer" && type.to.kind !== "function";
}

/** An argument as the library takes it, and as a probe is shown it. */
function passed(frame: Frame, parameter: BoundParameter, argument: Argument): { taken: string; shown: string } {
  const once = (code: string): string => (frame.module.traced ? frame.hold(code) : code);
  if (!isDataPointer(parameter.type)) {
    const number = once(converted(argument.code, argument.type, parameter.type));
    return { taken: number, shown: number };
  }
  const pointer = once(argument.code);
  const address = addressFromPointer(pointer, argument.type);
  if (!parameter.isText) return { taken: address, shown: pointer };
  const text = once(`run.memory.string(${bare(address)})`);
  return { taken: text, shown: text };
}

/** The plus sign makes a number of a boolean. */
function resultOf(returned: string, { returns }: BoundFunction, wanted: Type): string {
  if (returns.kind === "void") return `(${returned}, 0)`;
  if (isDataPointer(returns) && wanted.kind !== "struct") return pointerFromAddress(returned, wanted);
  return wrapped(`(+${returned})`, wanted);
}

export function libraryCall(frame: Frame, entity: Entity, bound: BoundFunction, call: LibraryCall): Invocation {
  const { module, out } = frame;
  const args = bound.parameters.map((parameter, at) => passed(frame, parameter, call.given[at] ?? MISSING));
  const values = args.map(({ taken }) => taken);
  if (bound.variadic) values.push(call.rest);
  out.line(`run.sp = ${bare(call.rest)};`);
  out.line(`run.fuel -= ${bound.cost};`);
  if (module.traced)
    out.line(`hooks.call(${module.numberOf(entity)}, [${args.map(({ shown }) => shown).join(", ")}]);`);
  const result = (returned: string): string => {
    const code = resultOf(returned, bound, call.returns);
    return module.traced ? `hooks.result(${code}, ${bound.returns.kind !== "void"})` : code;
  };
  return { code: `libc_${bound.name}(${values.map(bare).join(", ")})`, result };
}
