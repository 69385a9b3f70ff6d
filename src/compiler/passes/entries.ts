/** The ways into a function beside a direct call. They are written as the passes would leave them. */
import type { Block, Case, FunctionCode, Value } from "../form/code.ts";
import { linkageBytes } from "../form/frames.ts";
import { argument, binary, FRAME, hiddenFunction, inFrame, returning, runtime } from "../form/make.ts";
import { HOST, totalStackSize, type ValueType } from "../form/value-types.ts";
import type { LinkedSymbol } from "../linker/linked.ts";
import { layArguments, stackArguments } from "./arguments.ts";
import { type PassContext, shapeOf } from "./context.ts";
import { libraryCall } from "./library-calls.ts";
import { Writer } from "./writer.ts";

function directCall(number: number, args: readonly Value[]): Value {
  return { kind: "enter", entry: { sort: "function", number }, args: [FRAME, ...args], type: HOST };
}

function entryCode({ linked }: PassContext, passed: readonly ValueType[], write: (out: Writer) => void): FunctionCode {
  const out = new Writer(linked.model);
  const body = out.aside(() => write(out));
  return { ...hiddenFunction("", linked.main.global.at, linkageBytes(linked.model), body), passed };
}

/** Takes a function's arguments off the stack, and calls it. */
export function stackEntry({ global, number, code }: LinkedSymbol, context: PassContext): FunctionCode {
  const signature = context.librarySignature(global);
  return entryCode(context, [], (out) => {
    if (!signature) {
      out.add(returning(directCall(number, stackArguments(code?.passed ?? [], inFrame))));
      return;
    }
    const types = signature.parameters.map(({ type }) => type);
    const rest = inFrame(totalStackSize(types));
    const made = { callee: number, signature, given: stackArguments(types, inFrame), rest, returns: signature.returns };
    out.add(returning(libraryCall(out, made, context.isTraced).result));
  });
}

/**
 * For the calls through pointers that pass these types, as virtual calls do; the pointer comes after the arguments. It
 * is a `switch` over the functions that take just those, so that the host sees plain calls, which it can put in line.
 * Any other function is called through the stack.
 */
export function pointerEntry(types: readonly ValueType[], context: PassContext): FunctionCode {
  const args = types.map((type, at) => argument(at, type));
  const pointer = argument(types.length, HOST);
  const callees = context.linked.functions.filter(
    ({ addressTaken, code }) => addressTaken && code && !code.isVariadic && shapeOf(code.passed) === shapeOf(types),
  );
  const cases = callees.map(({ number }): Case => ({ value: number, label: number }));
  const body = callees.flatMap(
    ({ number }): Block => [{ kind: "label", label: number }, returning(directCall(number, args))],
  );
  return entryCode(context, [...types, HOST], (out) => {
    out.add({ kind: "switch", value: binary("&", pointer, 0xffff), cases, body });
    layArguments(out, args, inFrame, context.linked.isChecked);
    out.add(returning(runtime("run.invoke", [pointer, FRAME])));
  });
}
