/** Gives a function's variables their places: in the frame, as Turbo C lays it out, or in registers. */
import type { DialectRules } from "../../program/dialect.ts";
import { GUARD_BYTES } from "../../runtime/bounds.ts";
import type { FunctionCode, Local } from "../form/code.ts";
import { FrameRoom, linkageBytes } from "../form/frames.ts";
import type { Target } from "../form/object-file.ts";
import { stackSize } from "../form/value-types.ts";
import type { Entity, FunctionDefinition } from "../tree/ast.ts";
import { isScalar, sizeOf } from "../types.ts";
import { valueTypeOf } from "./values.ts";

/** SI and DI. */
const REGISTERS = 2;

export interface Layout {
  /** Of the parameters, the place after them and the automatic variables. */
  readonly locals: ReadonlyMap<Entity, Local>;
  readonly frameSize: number;
}

/**
 * Where an overrun could reach them, variables lie in the frame, but for the two busiest words, which Turbo C keeps in
 * registers. In a function that has no array, struct or `&`, none need; nor need any that the compiler has made.
 */
function registerVariables(variables: readonly Entity[], isHidden: boolean): Entity[] {
  const free = variables.filter(({ type, addressTaken }) => isScalar(type) && !addressTaken);
  if (free.length === variables.length || isHidden) return free;
  const unnamed = free.filter(({ name }) => name === "");
  const words = free.filter(({ name, type }) => name !== "" && sizeOf(type) === 2);
  return [...words.sort((a, b) => b.uses - a.uses).slice(0, REGISTERS), ...unnamed];
}

/** The locals from the top of the frame down. Turbo C gives no room to one in a register, so those come last. */
function downwards(locals: readonly Entity[], registers: ReadonlyMap<Entity, number>, rules: DialectRules): Entity[] {
  const inMemory = locals.filter((each) => !registers.has(each));
  if (rules.firstLocal === "lowest") inMemory.reverse();
  const isUpper = ({ type }: Entity): boolean => sizeOf(type) <= rules.mostBytesOfUpperLocal;
  return [
    ...inMemory.filter(isUpper),
    ...inMemory.filter((each) => !isUpper(each)),
    ...locals.filter((each) => registers.has(each)),
  ];
}

/** Assembly may reach any variable through BP, so a function that has some keeps none in a register. */
export function layOut(
  { parameters, passed, rest, locals: declared }: FunctionDefinition,
  { isHidden, hasAssembly }: Pick<FunctionCode, "isHidden" | "hasAssembly">,
  { model, rules, isChecked }: Target,
): Layout {
  const automatic = declared.filter((each) => each.automatic);
  const inRegisters = hasAssembly ? [] : registerVariables([...parameters, ...automatic], isHidden);
  const registers = new Map(inRegisters.map((entity, number) => [entity, number]));
  const locals = new Map<Entity, Local>();
  const put = (entity: Entity, offset: number): void => {
    const { name, token: at, type } = entity;
    const isArray = type.kind === "array";
    const register = registers.get(entity);
    locals.set(entity, { kind: "local", name, at, type: valueTypeOf(type), isArray, offset, register });
  };
  let offset = 0;
  for (const [at, entity] of parameters.entries()) {
    put(entity, offset);
    offset += stackSize(valueTypeOf(passed[at]));
  }
  put(rest, offset);
  const room = new FrameRoom(linkageBytes(model));
  for (const entity of downwards(automatic, registers, rules)) {
    const guard = isChecked && entity.type.kind === "array" ? GUARD_BYTES : 0;
    put(entity, room.reserve(sizeOf(entity.type) + 2 * guard) + guard);
  }
  return { locals, frameSize: room.size };
}
