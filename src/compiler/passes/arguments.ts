/** How generated code passes arguments on the stack. The run-time's side of this is `runtime/arguments.ts`. */
import type { Value } from "../form/code.ts";
import { convert, memory, perform, plus, SP } from "../form/make.ts";
import { promoted, stackSize, totalStackSize, type ValueType } from "../form/value-types.ts";
import type { Writer } from "./writer.ts";

/** Gives the linear address of a place among the arguments. */
export type ArgumentPlaces = (offset: number) => Value;

export function typesOf(values: readonly Value[]): ValueType[] {
  return values.map(({ type }) => type);
}

/** Converts an argument to the type that a prototype declares, or else as C does without one. */
export function passAs(argument: Value, declared: ValueType | undefined): Value {
  return convert(argument, declared ?? promoted(argument.type));
}

/** Where a function's `frame` will be, if it is given arguments of these types. */
export function calleeFrame(types: readonly ValueType[]): Value {
  return plus(SP, -totalStackSize(types));
}

/** Lays arguments on the stack. A `char` goes as a whole word. */
export function layArguments(out: Writer, args: readonly Value[], placeAt: ArgumentPlaces, isChecked: boolean): void {
  // What an earlier call kept there is gone, and a variadic function reads its arguments through a pointer.
  const size = totalStackSize(typesOf(args));
  if (isChecked && size > 0) out.add(perform("bounds.release", placeAt(0), placeAt(size)));
  let offset = 0;
  for (const argument of args) {
    const { type } = argument;
    out.store(memory("plain", placeAt(offset), type.kind === "integer" ? promoted(type) : type), argument);
    offset += stackSize(type);
  }
}

/** Lays arguments below `sp`, and gives the address of the first. */
export function push(out: Writer, args: readonly Value[], isChecked: boolean): Value {
  const size = totalStackSize(typesOf(args));
  // Reading a device may let an interrupt in, which uses the same part of the stack. So all are read first.
  const held = args.map((argument) => out.hold(argument));
  layArguments(out, held, (offset) => plus(SP, offset - size), isChecked);
  return plus(SP, -size);
}

/** The arguments that lie on the stack. */
export function stackArguments(types: readonly ValueType[], placeAt: ArgumentPlaces): Value[] {
  let offset = 0;
  return types.map((type) => {
    const argument = memory("plain", placeAt(offset), type);
    offset += stackSize(type);
    return argument;
  });
}
