/**
 * Calls through pointers, which is what virtual calls are. For each list of types that such a call passes there is a
 * `switch` over the functions that take just those, so that the host sees plain calls, which it can put in line. Any
 * other function is called through the stack.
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

export function pointerCall(frame: Frame, pointer: string, args: readonly Argument[], returns: Type): Invocation {
  const { callShapes } = frame.module;
  const types = args.map(({ type }) => type);
  const shape = callShapes.get(keyOf(types)) ?? { number: callShapes.size, types, callees: [] };
  callShapes.set(keyOf(types), shape);
  const values = [pointer, calleeFrame(types), ...args.map(({ code }) => code)].map(bare);
  return {
    code: `throughPointer${shape.number}(${values.join(", ")})`,
    result: (returned) => wrapped(returned, returns),
  };
}

function writeDispatcher(module: Module, { number, types, callees }: CallShape): void {
  const { out } = module;
  const args = types.map((type, at) => ({ code: `arg${at}`, type }));
  const names = ["frame", ...args.map(({ code }) => code)].join(", ");
  const writeBody = (): void => {
    out.block("switch (pointer & 0xffff)", () => {
      for (const callee of callees) out.line(`case ${callee}: return function${callee}(${names});`);
    });
    layArguments(new Frame(module, true), args, inFrame);
    out.line("return run.invoke(pointer, frame);");
  };
  out.block(`function throughPointer${number}(pointer, ${names})`, writeBody);
}

/** To be written after all the calls. */
export function writeDispatchers(module: Module): void {
  const { callShapes, linked } = module;
  for (const entity of linked.functions) {
    const { definition, addressTaken } = entity;
    if (!addressTaken || !definition || definition.type.variadic) continue;
    callShapes.get(keyOf(definition.passed))?.callees.push(module.numberOf(entity));
  }
  for (const shape of callShapes.values()) writeDispatcher(module, shape);
}
