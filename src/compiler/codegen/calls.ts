/**
 * JavaScript for calls. Arguments are evaluated from right to left. When they are what the function expects, they are
 * handed over directly; otherwise they are laid on the stack, and the function makes of those words what it can.
 */

import { DATA } from "../../runtime/layout.ts";
import type { Entity, Expression, ExpressionOf } from "../ast.ts";
import type { Place } from "../diagnostics.ts";
import type { BoundFunction } from "../prototypes.ts";
import { bitsOf, INT, isScalar, promoted, sizeOf, stackSize, type Type } from "../types.ts";
import { type Frame, inFrame, sequence } from "./context.ts";
import { value } from "./expressions.ts";
import { converted, inMemory, linear, wrapped } from "./values.ts";

/** A value that has been worked out. */
export interface Argument {
  code: string;
  type: Type;
}

export function totalStackSize(types: readonly Type[]): number {
  return types.reduce((sum, type) => sum + stackSize(type), 0);
}

/** The arguments that lie on the stack from b up. */
export function stackArguments(types: readonly Type[]): Argument[] {
  return types.map((type, at) => ({ code: inMemory(inFrame(totalStackSize(types.slice(0, at))), type).load, type }));
}

/** A `char` goes as a whole word. */
function passAs({ code, type }: Argument, declared: Type | undefined): Argument {
  const to = declared ?? promoted(type);
  return { code: converted(code, type, to), type: to.kind === "integer" ? promoted(to) : to };
}

/** Lays arguments below s, and gives the offset of the first. */
function push(args: readonly Argument[], steps: string[]): string {
  const size = totalStackSize(args.map(({ type }) => type));
  let below = size;
  for (const { code, type } of args) {
    steps.push(inMemory(`(s-${below})`, type).store(code));
    below -= stackSize(type);
  }
  return `(s-${size})`;
}

function isDataPointer(type: Type): boolean {
  return type.kind === "pointer" && type.to.kind !== "function";
}

function sameWords(a: Type, b: Type): boolean {
  if (a.kind === "struct" || b.kind === "struct" || a.kind === "real" || b.kind === "real") return a === b;
  return stackSize(a) === stackSize(b);
}

function ownCall(frame: Frame, entity: Entity, args: Argument[], steps: string[]): string {
  const number = frame.module.addressOf(entity);
  const { passed = [], type } = entity.definition ?? {};
  const matches =
    !type?.variadic && args.length === passed.length && args.every((each, at) => sameWords(each.type, passed[at]));
  if (!matches) return `e${number}(${push(args, steps)})`;
  const values = args.map(({ code, type: from }, at) =>
    from.kind === "pointer" ? wrapped(code, passed[at]) : converted(code, from, passed[at]),
  );
  return `f${number}(${[`s-${totalStackSize(passed)}`, ...values].join(",")})`;
}

/**
 * The library takes each argument as its own prototype says, whether or not the program has seen that. It takes and
 * gives pointers as linear addresses. `rest` is where a variadic function's further arguments lie.
 */
export function libraryCall(
  frame: Frame,
  entity: Entity,
  bound: BoundFunction,
  given: Argument[],
  rest: string,
  returns: Type,
  at?: Place,
): string {
  const { module } = frame;
  const steps: string[] = [];
  const shown: string[] = [];
  const values = bound.parameters.map(({ type, isText }, index) => {
    const { code, type: from } = given[index] ?? { code: "0", type: INT };
    const address = isDataPointer(type) ? linear(code, from) : undefined;
    const result = isText
      ? frame.hold(`M.string(${address})`, steps)
      : (address ?? converted(code, from, isScalar(type) ? bitsOf(type) : type));
    shown.push(address && !isText ? code : result);
    return result;
  });
  if (bound.variadic) values.push(`${DATA}+${rest}`);
  const number = module.addressOf(entity);
  if (at) steps.unshift(`R.at=${module.site(at)}`);
  steps.unshift(`R.sp=${rest}`, `R.fuel-=${bound.cost}`);
  if (module.traced) steps.push(`P.call(${number},[${shown.join(",")}])`);
  const raw = `L${number}(${values.join(",")})`;
  const pointer = sizeOf(returns) > 2 ? `M.pointerTo(${raw})` : `${raw}-${DATA}`;
  const result =
    bound.returns.kind === "void" ? `(${raw},0)` : wrapped(isDataPointer(bound.returns) ? pointer : `+${raw}`, returns);
  return sequence(steps, module.traced ? `P.result(${result},${bound.returns.kind !== "void"})` : result);
}

function evaluate(frame: Frame, args: readonly Expression[], steps: string[]): Argument[] {
  const reversed = args.toReversed().map((each) => ({ code: frame.hold(value(frame, each), steps), type: each.type }));
  return reversed.reverse();
}

export function callValue(frame: Frame, { callee, signature, args, token }: ExpressionOf<"call">): string {
  const { module } = frame;
  const { returns, parameters = [] } = signature;
  const steps: string[] = [];
  const given = evaluate(frame, args, steps);
  const passed = given.map((each, at) => passAs(each, parameters[at]));
  const entity = callee.kind === "variable" && callee.type.kind === "function" ? callee.entity : undefined;
  const bound = entity && module.linked.library.get(entity);
  let result: string;
  if (entity && bound) {
    if (entity.name === "delay" && args.length > 0) module.delays.push(args[0]);
    const rest = push(bound.variadic ? passed.slice(bound.parameters.length) : [], steps);
    result = libraryCall(frame, entity, bound, given, rest, returns, token);
  } else if (entity) {
    result = ownCall(frame, entity, passed, steps);
    if (entity.definition?.type.returns !== returns) result = wrapped(result, returns);
  } else {
    const pointer = frame.hold(value(frame, callee), steps);
    result = wrapped(`R.invoke(${pointer},${push(passed, steps)},${module.site(token)})`, returns);
  }
  if (returns.kind !== "struct") return sequence(steps, result);
  const copy = inMemory(inFrame(frame.reserve(returns.size)), returns);
  return sequence([...steps, copy.store(result)], copy.load);
}
