/** Stands between generated code, which knows it as P and speaks in numbers, and a probe, which hears names. */

import type { Probe, Site, Variable, Variables } from "../../program/probe.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import type { Entity } from "../ast.ts";
import type { Module } from "../codegen/context.ts";
import type { Place } from "../diagnostics.ts";
import { isScalar } from "../types.ts";
import { Inspector, MAX_VARIABLES } from "./inspector.ts";

interface Activation {
  entity: Entity;
  base: number;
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

  enter(number: number, base: number, registers: () => number[]): void {
    const activation = { entity: this.#module.linked.functions[number - 1], base, registers };
    const { name, definition } = activation.entity;
    const inspector = new Inspector(this.#run);
    this.#stack.push(activation);
    const args = definition?.parameters.map((parameter) => {
      const { type } = parameter;
      if (!isScalar(type)) return "{…}";
      const value =
        this.#registerValue(activation, parameter) ?? inspector.load(this.#offset(activation, parameter), type);
      return type.kind === "pointer" && type.size === 2 && type.to.kind === "integer" && type.to.size === 1 && value
        ? inspector.text(value)
        : value;
    });
    this.#probe?.enter(name, args ?? [], this.#sites[this.#run.at]);
  }

  leave(): void {
    this.#stack.pop();
    this.#probe?.leave();
  }

  call(number: number, args: readonly unknown[]): void {
    this.#probe?.call(this.#module.linked.functions[number - 1].name, args, this.#sites[this.#run.at]);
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

  #list(entities: readonly Entity[], activation?: Activation): Variable[] {
    const inspector = new Inspector(this.#run);
    const named = entities.filter(({ name }) => name !== "").slice(0, MAX_VARIABLES);
    return named.map((entity) => {
      const { name, type } = entity;
      const value = activation && this.#registerValue(activation, entity);
      return value !== undefined && isScalar(type)
        ? inspector.scalar(name, type, value)
        : inspector.variable(name, type, this.#offset(activation, entity));
    });
  }

  #registerValue({ entity, registers }: Activation, variable: Entity): number | undefined {
    const name = this.#module.layouts.get(entity)?.registers.get(variable);
    return name === undefined ? undefined : registers()[Number(name.slice(1))];
  }

  #offset(activation: Activation | undefined, variable: Entity): number {
    const offset = activation && this.#module.layouts.get(activation.entity)?.offsets.get(variable);
    return activation && offset !== undefined ? activation.base + offset : this.#module.addressOf(variable);
  }
}
