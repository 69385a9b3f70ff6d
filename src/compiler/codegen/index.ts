/** JavaScript for the whole program. */
import type { Entity } from "../ast.ts";
import { stackArguments, totalStackSize } from "./arguments.ts";
import { value } from "./expressions.ts";
import { Frame, inFrame } from "./frame.ts";
import { withDeclarations, writeFunction } from "./functions.ts";
import { libraryCall } from "./library-calls.ts";
import { inPlainMemory } from "./locations.ts";
import type { Module } from "./module.ts";
import { writeDispatchers } from "./pointer-calls.ts";
import { bare, hex } from "./values.ts";

/** Takes a function's arguments off the stack, and calls it. */
function callFromStack(frame: Frame, entity: Entity): string {
  const { module } = frame;
  const bound = module.linked.library.get(entity);
  if (!bound) {
    const args = stackArguments(frame, entity.definition?.passed ?? []).map(({ code }) => bare(code));
    return `function${module.numberOf(entity)}(${["frame", ...args].join(", ")})`;
  }
  const types = bound.parameters.map(({ type }) => type);
  const given = stackArguments(frame, types);
  const rest = inFrame(totalStackSize(types));
  const { code, result } = libraryCall(frame, entity, bound, { given, rest, returns: bound.returns });
  return bare(result(code));
}

function writeStackEntry(module: Module, entity: Entity): void {
  const { out } = module;
  const frame = new Frame(module, true);
  const number = module.numberOf(entity);
  out.block(`function fromStack${number}(frame)`, () => {
    withDeclarations(frame, () => out.line(`return ${callFromStack(frame, entity)};`));
  });
  if (entity.addressTaken || entity === module.linked.main) out.line(`run.entries[${number}] = fromStack${number};`);
}

/** Stores the initial values that are not plain numbers. */
function writeInitialisation(module: Module): void {
  const frame = new Frame(module, false);
  const writeStores = (): void => {
    for (const { offset, bits, value: initial } of module.linked.computed) {
      frame.releaseTemporaries();
      inPlainMemory(frame, hex(offset), initial.type, bits).store(value(frame, initial));
    }
  };
  module.out.block("function initialise(frame)", () => withDeclarations(frame, writeStores));
  module.out.line("initialise(run.sp);");
}

/** The body of a function of `run`, `units`, `pointers`, `library` and `hooks`, which makes the program ready to start. */
export function programCode(module: Module): string {
  const { out, linked } = module;
  out.line('"use strict";');
  out.line("const { far, bounds } = run;");
  out.line("const { flags, alu, decimals, bus, strings } = units;");
  out.line("const cpu = run.pc.registers;");
  out.line("const memory = run.memory.view;");
  out.line("const theMemory = () => memory;");
  out.line("const near = run.memory.nearView;");
  out.line("const theNearView = () => near;");
  out.line("const theFarView = () => far;");
  const libraryNames = new Set([...linked.library.values()].map(({ name }) => name));
  for (const name of libraryNames) out.line(`const libc_${name} = library.get("${name}").implementation;`);
  for (const entity of linked.functions) {
    if (entity.definition) writeFunction(module, entity, entity.definition);
  }
  writeDispatchers(module);
  for (const entity of linked.functions) {
    if (entity.addressTaken || entity === linked.main || module.calledFromStack.has(entity))
      writeStackEntry(module, entity);
  }
  writeInitialisation(module);
  return out.text();
}
