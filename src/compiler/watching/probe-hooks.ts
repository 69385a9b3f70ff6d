/** Stands between generated code, which knows it as `hooks` and speaks in numbers, and a probe, which hears names. */

import type { Probe, Site, Variable, Variables } from "../../program/probe.ts";
import { linear } from "../../runtime/pointers.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import type { Entity } from "../ast.ts";
import type { Module } from "../codegen/module.ts";
import type { Place } from "../diagnostics.ts";
import { isScalar } from "../types.ts";
import { Inspector, MAX_VARIABLES } from "./inspector.ts";

interface Activation {
  entity: Entity;
  frame: number;
  /** The values of the variables that are not in the frame. */
  registers(): number[];
}

/** One object for each line that is named. */
export function sitesOf(places: readonly Place[]): Site[] {
  const lines = new Map<string, Site>();
  return places.map(({ source, line }) => {
    const key = `${line} ${source.name}`;
    const site = lines.get(key) ?? { file: source.name, line };
    lines.set(key, site);
    return site;
  });
}

export class ProbeHooks {
  readonly #run: Runtime;
  readonly #module: Module;
  readonly #sites: readonly Site[];
  readonly #probe: Probe | undefined;
  readonly #stack: Activation[] = [];

  constructor(run: Runtime, module: Module, sites: readonly Site[], probe: Probe | undefined) {
    this.#run = run;
    this.#module = module;
    this.#sites = sites;
    this.#probe = probe;
  }

  enter(number: number, frame: number, registers: () => number[]): void {
    const activation = { entity: this.#module.linked.functions[number - 1], frame, registers };
    const { name, definition } = activation.entity;
    this.#stack.push(activation);
    const args = definition?.parameters.map((parameter) => this.#argument(activation, parameter));
    this.#probe?.enter(name, args ?? [], this.#sites[this.#run.at]);
  }

  leave(): void {
    this.#stack.pop();
    this.#probe?.leave();
  }

  call(number: number, args: readonly unknown[]): void {
    this.#probe?.call(this.#module.linked.functions[number - 1].name, args, this.#sites[this.#run.at]);
  }

  /** An `int` instruction. Its end is told as a call's is. */
  interrupt(number: number): void {
    this.#probe?.call("int", [number], this.#sites[this.#run.at]);
  }

  result(value: number, hasValue: boolean): number {
    this.#probe?.result(hasValue ? value : undefined);
    return value;
  }

  line(site: number): void {
    this.#probe?.line(this.#sites[site]);
  }

  /** Without a probe no function is known to be running, so there are no locals. */
  variables(): Variables {
    const { variables, functions } = this.#module.linked;
    const activation = this.#stack.at(-1);
    const { parameters = [], locals = [] } = activation?.entity.definition ?? {};
    const statics = new Set(functions.flatMap(({ definition }) => definition?.locals ?? []));
    const globals = variables.filter((entity) => !statics.has(entity));
    return { globals: this.#list(globals), locals: this.#list([...parameters, ...locals], activation) };
  }

  #argument(activation: Activation, parameter: Entity): number | string {
    const { type } = parameter;
    if (!isScalar(type)) return "{…}";
    const inspector = new Inspector(this.#run);
    const value =
      this.#registerValue(activation, parameter) ?? inspector.load(this.#address(activation, parameter), type);
    return type.kind === "pointer" ? (inspector.textThrough(type, value) ?? value) : value;
  }

  #list(entities: readonly Entity[], activation?: Activation): Variable[] {
    const inspector = new Inspector(this.#run);
    const named = entities.filter(({ name, hidden }) => name !== "" && !hidden).slice(0, MAX_VARIABLES);
    return named.map((entity) => {
      const { name, type } = entity;
      const value = activation && this.#registerValue(activation, entity);
      return value !== undefined && isScalar(type)
        ? inspector.scalar(name, type, value)
        : inspector.variable(name, type, this.#address(activation, entity));
    });
  }

  #registerValue({ entity, registers }: Activation, variable: Entity): number | undefined {
    const number = this.#module.layouts.get(entity)?.registers.get(variable);
    return number === undefined ? undefined : registers()[number];
  }

  #address(activation: Activation | undefined, variable: Entity): number {
    const offset = activation && this.#module.layouts.get(activation.entity)?.offsets.get(variable);
    return activation && offset !== undefined ? activation.frame + offset : linear(this.#module.pointerTo(variable));
  }
}
