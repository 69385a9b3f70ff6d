/**
 * Calls of the library. It takes each argument as its own prototype says, whether or not the program has seen that,
 * and in the way that `runtime/libc/binding.ts` describes.
 */
import type { Value } from "../form/code.ts";
import { convert, list, literal, noteStackPointer, number, perform, runtime } from "../form/make.ts";
import { blockOf, HOST, INT16, type ValueType } from "../form/value-types.ts";
import type { LibraryParameter, LibrarySignature } from "./context.ts";
import { addressFromPointer } from "./memory.ts";
import type { Writer } from "./writer.ts";

export interface LibraryCall {
  /** The function's number, and how it is called. */
  readonly callee: number;
  readonly signature: LibrarySignature;
  readonly given: readonly Value[];
  /** The address of a variadic function's further arguments. Below it the stack is free. */
  readonly rest: Value;
  /** What the program takes the function to return. */
  readonly returns: ValueType;
}

/** A call that is ready to be made, and its value. */
export interface Invocation {
  readonly call: Value;
  readonly result: Value;
}

/** A call without a prototype may leave arguments out. */
const MISSING = number(0, INT16);

/** An argument as the library takes it, and as a probe is shown it. `once` is for what both use. */
function passed(
  { type, arrivesAs }: LibraryParameter,
  argument: Value,
  once: (value: Value) => Value,
): { taken: Value; shown: Value } {
  const shown = once(arrivesAs === "number" ? convert(argument, type) : argument);
  if (arrivesAs === "number") return { taken: shown, shown };
  if (arrivesAs === "address") return { taken: addressFromPointer(shown), shown };
  const text = once(runtime("run.memory.string", [addressFromPointer(shown)]));
  return { taken: text, shown: text };
}

function resultOf(call: Value, { returns, returnsAddress }: LibrarySignature, wanted: ValueType): Value {
  if (returns.kind === "void") return { kind: "comma", left: call, right: number(0, wanted), type: wanted };
  // A block is held as its linear address, so this makes a pointer of one.
  if (returnsAddress) return convert({ ...call, type: blockOf(0) }, wanted);
  return convert({ kind: "unary", operator: "+", operand: call, type: HOST }, wanted);
}

export function libraryCall(out: Writer, made: LibraryCall, isTraced: boolean): Invocation {
  const { callee, signature, given, rest, returns } = made;
  const once = (value: Value): Value => (isTraced ? out.hold(value) : value);
  const passing = signature.parameters.map((parameter, at) => passed(parameter, given[at] ?? MISSING, once));
  const args = passing.map(({ taken }) => taken);
  if (signature.isVariadic) args.push(rest);
  out.add(noteStackPointer(rest));
  out.add({ kind: "spend", steps: signature.cost, fromCopy: false, ticks: false });
  const call: Value = { kind: "enter", entry: { sort: "library", number: callee }, args, type: HOST };
  const result = resultOf(call, signature, returns);
  if (!isTraced) return { call, result };
  out.add(perform("hooks.call", number(callee), list(passing.map(({ shown }) => shown))));
  const told = runtime("hooks.result", [result, literal(signature.returns.kind !== "void")], returns);
  return { call: told, result: told };
}
