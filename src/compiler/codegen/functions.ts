/** JavaScript for one of the program's functions. */
import { GUARD_BYTES } from "../../runtime/bounds.ts";
import { withRegisters } from "../assembly/convention.ts";
import type { Entity, FunctionDefinition } from "../ast.ts";
import { isScalar, sizeOf, stackSize } from "../types.ts";
import { Accumulator, needsAccumulator } from "./accumulator.ts";
import { totalStackSize } from "./arguments.ts";
import { Frame, inFrame } from "./frame.ts";
import { variable } from "./locations.ts";
import { Meter } from "./meter.ts";
import type { Module } from "./module.ts";
import { contains, isAssembly } from "./shapes.ts";
import { BodyWriter } from "./statements.ts";
import { leftovers } from "./unset-locals.ts";
import { bare, converted } from "./values.ts";

/** SI and DI. */
const REGISTERS = 2;

/**
 * Where an overrun could reach them, variables lie in the frame, but for the two busiest words, which Turbo C keeps in
 * registers. In a function that has no array, struct or `&`, none need; nor need any that the compiler has made.
 */
function registerVariables(frame: Frame, variables: Entity[]): Entity[] {
  const free = variables.filter(({ type, addressTaken }) => isScalar(type) && !addressTaken);
  if (free.length === variables.length || frame.hidden) return free;
  const unnamed = free.filter(({ name }) => name === "");
  const words = free.filter(({ name, type }) => name !== "" && sizeOf(type) === 2);
  return [...words.sort((a, b) => b.uses - a.uses).slice(0, REGISTERS), ...unnamed];
}

function isGuarded({ module }: Frame, { type }: Entity): boolean {
  return module.checked && type.kind === "array";
}

/** The locals from the top of the frame down. Turbo C gives no room to one in a register, so those come last. */
function downwards({ module, registers }: Frame, locals: Entity[]): Entity[] {
  const { firstLocal, mostBytesOfUpperLocal } = module.rules;
  const inMemory = locals.filter((each) => !registers.has(each));
  if (firstLocal === "lowest") inMemory.reverse();
  const isUpper = ({ type }: Entity): boolean => sizeOf(type) <= mostBytesOfUpperLocal;
  return [
    ...inMemory.filter(isUpper),
    ...inMemory.filter((each) => !isUpper(each)),
    ...locals.filter((each) => registers.has(each)),
  ];
}

function layOut(frame: Frame, { parameters, passed, rest, body }: FunctionDefinition, locals: Entity[]): void {
  // Assembly may reach any variable through BP.
  const candidates = contains(body, isAssembly) ? [] : [...parameters, ...locals];
  for (const entity of registerVariables(frame, candidates)) {
    frame.registers.set(entity, frame.registers.size);
  }
  let offset = 0;
  for (const [at, entity] of parameters.entries()) {
    frame.offsets.set(entity, offset);
    offset += stackSize(passed[at]);
  }
  frame.offsets.set(rest, offset);
  for (const entity of downwards(frame, locals)) {
    const guard = isGuarded(frame, entity) ? GUARD_BYTES : 0;
    frame.offsets.set(entity, frame.reserve(sizeOf(entity.type) + 2 * guard) + guard);
  }
}

/** Writes the body of a JavaScript function that has a `frame`. What it must declare is known only afterwards. */
export function withDeclarations(frame: Frame, write: () => void): void {
  const gap = frame.out.gap();
  write();
  gap.fill(`let ${[`sp = frame - ${frame.size}`, ...frame.temporaries()].join(", ")};`);
}

function writeBounds(frame: Frame, argumentBytes: number): void {
  frame.out.line(`bounds.release(sp, ${bare(inFrame(argumentBytes))});`);
  for (const [entity, offset] of frame.offsets) {
    const owns = isGuarded(frame, entity) ? "ownGuarded" : "own";
    frame.out.line(`bounds.${owns}(${bare(inFrame(offset))}, ${sizeOf(entity.type)});`);
  }
}

/** Every scalar local gets a value, so that a program which forgets to set one does the same on every run. */
function writeFirstValues(frame: Frame, { parameters, passed, body }: FunctionDefinition, locals: Entity[]): void {
  for (const [at, entity] of parameters.entries()) {
    variable(frame, entity).store(converted(`arg${at}`, passed[at], entity.type));
  }
  const { checked, rules } = frame.module;
  // In checked mode a wild pointer stays null, so that its first use stops the program.
  const mayHoldLeftover = ({ type }: Entity): boolean =>
    type.kind === "pointer" ? !checked : rules.unsetInteger === "leftover";
  const values = leftovers(frame.hidden ? [] : locals.filter(mayHoldLeftover), body);
  for (const entity of locals) {
    if (isScalar(entity.type)) variable(frame, entity).store(String(values.get(entity) ?? 0));
  }
}

function writeBody(frame: Frame, entity: Entity, definition: FunctionDefinition, locals: Entity[]): void {
  const { module, out } = frame;
  const meter = new Meter(frame);
  const registers = [...frame.registers.values()].map((number) => `local${number}`);
  const variablesGap = out.gap();
  frame.noteSite(entity.token);
  out.line("if (sp < run.stackLimit) run.stackOverflow();");
  const stackGap = out.gap();
  if (module.checked) writeBounds(frame, totalStackSize(definition.passed));
  writeFirstValues(frame, definition, locals);
  const writeStatements = (leftOver: string, accumulator?: Accumulator): void =>
    meter.call(() => new BodyWriter(frame, meter, leftOver, accumulator).body(definition.body));
  const writeWork = (): void => {
    if (contains(definition.body, isAssembly)) withRegisters(frame, definition.type.returns, writeStatements);
    else if (needsAccumulator(entity)) {
      const accumulator = new Accumulator(frame, definition.type.returns);
      writeStatements(accumulator.declare(definition.parameters.at(0)), accumulator);
    } else writeStatements("0");
  };
  if (module.traced && !frame.hidden) {
    const args = definition.parameters.map((parameter) => bare(variable(frame, parameter).load));
    out.line(`hooks.enter(${module.numberOf(entity)}, frame, () => [${registers.join(", ")}], [${args.join(", ")}]);`);
    out.block("try", writeWork);
    out.block("catch (thrown)", () => out.line("hooks.thrown = thrown; throw thrown;"));
    const closingBrace = module.site(definition.enclosing.blocks.at(-1)?.last ?? entity.token);
    module.closingSites.push(closingBrace);
    out.block("finally", () => out.line(`hooks.leave(${closingBrace});`));
  } else writeWork();
  const variables = meter.usesVariable ? [...registers, "fuel"] : registers;
  if (variables.length > 0) variablesGap.fill(`let ${variables.join(", ")};`);
  // Reading a device may let an interrupt in, whose handler must know where the stack is free.
  if (frame.accesses.far > 0) stackGap.fill("run.sp = sp;");
}

export function writeFunction(module: Module, entity: Entity, definition: FunctionDefinition): void {
  const frame = new Frame(module, entity.hidden === true);
  const locals = definition.locals.filter(({ automatic }) => automatic);
  layOut(frame, definition, locals);
  module.layouts.set(entity, frame);
  const names = ["frame", ...definition.parameters.map((_, at) => `arg${at}`)];
  module.out.block(`function function${module.numberOf(entity)}(${names.join(", ")})`, () => {
    withDeclarations(frame, () => writeBody(frame, entity, definition, locals));
  });
}
