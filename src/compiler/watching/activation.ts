/** A call in progress, and where its variables are. */
import { linear } from "../../runtime/pointers.ts";
import type { Entity } from "../tree/ast.ts";
import type { DebugInfo } from "./debug-info.ts";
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
  /** The function of the C++ library that it is calling, such as `operator<<`, by its number. */
  inLibrary?: { number: number; args: readonly number[] };
}

/** A variable of the call, or one that lasts for the whole run. */
export function itemOf(debug: DebugInfo, variable: Entity, activation?: Activation): Item {
  const { name, type } = variable;
  const local = debug.localOf(variable);
  if (!activation || !local) return { name, type, address: linear(debug.pointerTo(variable) ?? 0) };
  if (local.register === undefined) return { name, type, address: activation.frame + local.offset };
  return { name, type, address: 0, value: activation.registers()[local.register] };
}
