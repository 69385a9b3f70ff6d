/** How generated code passes arguments. The run-time's side of this is `runtime/arguments.ts`. */
import type { Expression } from "../ast.ts";
import { promoted, stackSize, type Type } from "../types.ts";
import { value } from "./expressions.ts";
import { type Frame, inFrame } from "./frame.ts";
import { inPlainMemory } from "./locations.ts";
import { converted, plus } from "./values.ts";

/** A value that has been worked out. */
export interface Argument {
  readonly code: string;
  readonly type: Type;
}

export function totalStackSize(types: readonly Type[]): number {
  return types.reduce((sum, type) => sum + stackSize(type), 0);
}

/** Works the expressions out from right to left. */
export function evaluate(frame: Frame, expressions: readonly Expression[]): Argument[] {
  const last = expressions.at(-1);
  if (!last) return [];
  const { first, rest } = frame.before(value(frame, last), () => evaluate(frame, expressions.slice(0, -1)));
  return [...rest, { code: first, type: last.type }];
}

/** Converts an argument to the type that a prototype declares, or else as C does without one. */
export function passAs({ code, type }: Argument, declared: Type | undefined): Argument {
  const to = declared ?? promoted(type);
  return { code: converted(code, type, to), type: to };
}

/** Where a function's `frame` will be, if it is given arguments of these types. */
export function calleeFrame(types: readonly Type[]): string {
  return plus("sp", -totalStackSize(types));
}

/** Lays arguments on the stack, the first at the linear address `base`. A `char` goes as a whole word. */
export function layArguments(frame: Frame, args: readonly Argument[], base: (offset: number) => string): void {
  // What an earlier call kept there is gone, and a variadic function reads its arguments through a pointer.
  const size = totalStackSize(args.map(({ type }) => type));
  if (frame.module.checked && size > 0) frame.out.line(`bounds.release(${base(0)}, ${base(size)});`);
  let offset = 0;
  for (const { code, type } of args) {
    inPlainMemory(frame, base(offset), type.kind === "integer" ? promoted(type) : type).store(code);
    offset += stackSize(type);
  }
}

/** Lays arguments below `sp`, and gives the address of the first. */
export function push(frame: Frame, args: readonly Argument[]): string {
  const size = totalStackSize(args.map(({ type }) => type));
  // Reading a device may let an interrupt in, which uses the same part of the stack. So all are read first.
  const held = args.map(({ code, type }) => ({ code: frame.hold(code), type }));
  layArguments(frame, held, (offset) => plus("sp", offset - size));
  return plus("sp", -size);
}

/** The arguments that lie on the stack from `frame` up, or from another `base`. */
export function stackArguments(
  frame: Frame,
  types: readonly Type[],
  base: (offset: number) => string = inFrame,
): Argument[] {
  const args: Argument[] = [];
  let offset = 0;
  for (const type of types) {
    args.push({ code: inPlainMemory(frame, base(offset), type).load, type });
    offset += stackSize(type);
  }
  return args;
}
