/** JavaScript for functions, and for the whole program. */

import type { Entity, FunctionDefinition } from "../ast.ts";
import type { BoundFunction } from "../prototypes.ts";
import { isScalar, sizeOf, stackSize } from "../types.ts";
import { libraryCall, stackArguments, totalStackSize } from "./calls.ts";
import { Frame, inFrame, type Module } from "./context.ts";
import { value, variable } from "./expressions.ts";
import { BodyWriter, charge } from "./statements.ts";
import { converted, inMemory } from "./values.ts";

/** SI and DI. */
const REGISTERS = 2;
const CALL_STEPS = 6;

/**
 * Where an overrun could reach them, variables lie in the frame, but for the two busiest words, which Turbo C keeps in
 * registers. In a function that has no array, struct or `&`, none need.
 */
function registerVariables(variables: Entity[]): Entity[] {
  const free = variables.filter(({ type, addressTaken }) => isScalar(type) && !addressTaken);
  if (free.length === variables.length) return free;
  const words = free.filter(({ type }) => sizeOf(type) === 2);
  return words.sort((a, b) => b.uses - a.uses).slice(0, REGISTERS);
}

function layOut(frame: Frame, { parameters, passed, rest }: FunctionDefinition, locals: Entity[]): void {
  for (const [at, entity] of registerVariables([...parameters, ...locals]).entries())
    frame.registers.set(entity, `v${at}`);
  let offset = 0;
  for (const [at, entity] of parameters.entries()) {
    frame.offsets.set(entity, offset);
    offset += stackSize(passed[at]);
  }
  frame.offsets.set(rest, offset);
  for (const entity of locals.toReversed()) frame.offsets.set(entity, frame.reserve(sizeOf(entity.type)));
}

function boundsOf(frame: Frame, argumentBytes: number): string {
  const objects = [...frame.offsets].map(([{ type }, offset]) => `K.own(${inFrame(offset)},${sizeOf(type)});`);
  return `K.release(s,b+${argumentBytes});${objects.join("")}`;
}

/** A scalar local starts as 0, so that a program which forgets to set one does the same on every run. */
function ownFunction(module: Module, entity: Entity, definition: FunctionDefinition): string {
  const { parameters, passed } = definition;
  const [frame, number] = [new Frame(module), module.addressOf(entity)];
  const locals = definition.locals.filter(({ automatic }) => automatic);
  layOut(frame, definition, locals);
  module.layouts.set(entity, frame);
  const writer = new BodyWriter(frame);
  const body = writer.body(definition.body);
  const names = parameters.map((_, at) => `a${at}`);
  const registers = [...frame.registers.values()];
  const prologue = [
    `${frame.declarations()}${registers.length > 0 ? `let ${registers.join(",")};` : ""}`,
    `R.at=${module.site(entity.token)};if(s<R.heapEnd)R.stackOverflow();`,
    module.checked ? boundsOf(frame, totalStackSize(passed)) : "",
    ...parameters.map((each, at) => `${variable(frame, each).store(converted(names[at], passed[at], each.type))};`),
    ...locals.filter(({ type }) => isScalar(type)).map((each) => `${variable(frame, each).store("0")};`),
  ].join("");
  const work = charge(writer.steps + CALL_STEPS) + body;
  const watched = module.traced
    ? `P.enter(${number},b,()=>[${registers.join(",")}]);try{${work}}finally{P.leave();}`
    : work;
  const fromStack = stackArguments(passed).map(({ code }) => code);
  return `function f${number}(${["b", ...names].join(",")}){${prologue}\n${watched}}
function e${number}(b){return f${number}(${["b", ...fromStack].join(",")});}`;
}

function libraryEntry(module: Module, entity: Entity, bound: BoundFunction): string {
  const [frame, number] = [new Frame(module), module.addressOf(entity)];
  const binding = `const L${number}=L[${number}];`;
  if (!entity.addressTaken) return binding;
  const types = bound.parameters.map(({ type }) => type);
  const call = libraryCall(frame, entity, bound, stackArguments(types), inFrame(totalStackSize(types)), bound.returns);
  return `${binding}function e${number}(b){${frame.declarations()}return ${call};}`;
}

function initialisation(module: Module): string {
  const frame = new Frame(module);
  const stores = module.linked.computed.map(({ offset, bits, value: each }) => {
    frame.releaseTemporaries();
    return `${inMemory(String(offset), each.type, false, bits).store(value(frame, each))};`;
  });
  return `(function(b){${frame.declarations()}${stores.join("")}})(0);`;
}

/** The body of a function of R, D, M, K, P, L and Y. It sets the variables, and returns the entries by number. */
export function programCode(module: Module): string {
  const { functions, library, main } = module.linked;
  const definitions = functions.map((entity) => {
    const bound = library.get(entity);
    if (bound) return libraryEntry(module, entity, bound);
    return entity.definition ? ownFunction(module, entity, entity.definition) : "";
  });
  const entries = functions.map((entity) =>
    entity.addressTaken || entity === main ? `e${module.addressOf(entity)}` : "undefined",
  );
  return `"use strict";const segment=()=>D;\n${definitions.join("\n")}\n${initialisation(module)}\nreturn [undefined,${entries.join(",")}];`;
}
