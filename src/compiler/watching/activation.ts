/** A call in progress, and where its variables are. */
import { linear } from "../../runtime/pointers.ts";
import type { Entity } from "../ast.ts";
import type { Module } from "../codegen/module.ts";
import type { Item } from "./reader.ts";

export interface Activation {
  /** Calls are counted from 1, so a replay gives each the same number. */
  readonly number: number;
  readonly entity: Entity;
  /** The linear address of its arguments. */
  readonly frame: number;
  /** The values of the variables that are not in the frame. */
  registers(): readonly number[];
  /** The number of the site of its present statement. */
  site: number;
  /** The function of the C++ library that it is calling, such as `operator<<`. */
  inLibrary?: { entity: Entity; args: readonly number[] };
}

/** A variable of the call, or one that lasts for the whole run. */
export function itemOf(module: Module, variable: Entity, activation?: Activation): Item {
  const { name, type } = variable;
  const layout = activation && module.layouts.get(activation.entity);
  const register = layout?.registers.get(variable);
  const offset = layout?.offsets.get(variable);
  if (!activation || offset === undefined) return { name, type, address: linear(module.pointerTo(variable)) };
  if (register === undefined) return { name, type, address: activation.frame + offset };
  return { name, type, address: 0, value: activation.registers()[register] };
}
