/**
 * Calls through pointers, which is what virtual calls are. For each list of types that such a call passes there is a
 * table of the functions that take just those, by their numbers. Any other function is called through the stack.
 */
import type { Type } from "../types.ts";
import { type Argument, calleeFrame, layArguments } from "./arguments.ts";
import type { Invocation } from "./calls.ts";
import { Frame, inFrame } from "./frame.ts";
import type { CallShape, Module } from "./module.ts";
import { bare, representation, wrapped } from "./values.ts";

function keyOf(types: readonly Type[]): string {
  return types.map(representation).join();
}

export function pointerCall(frame: Frame, pointerCode: string, args: readonly Argument[], returns: Type): Invocation {
  const { callShapes } = frame.module;
  const types = args.map(({ type }) => type);
  const shape = callShapes.get(keyOf(types)) ?? { number: callShapes.size, types };
  callShapes.set(keyOf(types), shape);
  const pointer = frame.named(pointerCode);
  const callee = `(directCalls${shape.number}[${pointer} & 0xffff] ?? stackedCall${shape.number})`;
  const values = [calleeFrame(types), ...args.map(({ code }) => code), pointer];
  // In brackets, to be one operand.
  return { code: `(${callee}(${values.map(bare).join(", ")}))`, result: (returned) => wrapped(returned, returns) };
}

function writeStackedCall(module: Module, { number, types }: CallShape): void {
  const args = types.map((type, at) => ({ code: `arg${at}`, type }));
  const names = ["frame", ...args.map(({ code }) => code), "pointer"];
  module.out.block(`function stackedCall${number}(${names.join(", ")})`, () => {
    layArguments(new Frame(module, true), args, inFrame);
    module.out.line("return run.invoke(pointer, frame);");
  });
}

/** To be written after all the calls. */
export function writeCallTables(module: Module): void {
  const { out, callShapes } = module;
  for (const shape of callShapes.values()) {
    writeStackedCall(module, shape);
    out.line(`const directCalls${shape.number} = [];`);
  }
  for (const entity of module.linked.functions) {
    const { definition, addressTaken } = entity;
    if (!addressTaken || !definition || definition.type.variadic) continue;
    const shape = callShapes.get(keyOf(definition.passed));
    const number = module.numberOf(entity);
    if (shape) out.line(`directCalls${shape.number}[${number}] = function${number};`);
  }
}
