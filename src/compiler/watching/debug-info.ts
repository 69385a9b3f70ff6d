/** Leads from the linked program back to what the front end knew of it: names, types and scopes. */
import type { Site } from "../../program/probe.ts";
import type { Place } from "../diagnostics.ts";
import type { FunctionCode, Local, Variable } from "../form/code.ts";
import { statementsIn } from "../form/walk.ts";
import type { Linked, LinkedSymbol } from "../linker/linked.ts";
import type { Macros } from "../preprocessor/macros.ts";
import type { Sites } from "../sites.ts";
import type { Enclosing, Unit } from "../symbols/context.ts";
import { declaredSymbol } from "../translation/object-file.ts";
import type { Entity } from "../tree/ast.ts";

/** What is kept of a source file for a debugger. It is no plain data, and no part of the object file. */
export interface DebugFile {
  readonly unit: Unit;
  /** As they stand at its end. */
  readonly macros: Macros;
  /** What each of its entities has become. */
  readonly variables: ReadonlyMap<Entity, Variable>;
}

/** A variable that lasts for the whole run. */
export interface StaticVariable {
  readonly entity: Entity;
  readonly symbol: LinkedSymbol;
}

function linesOf({ body }: FunctionCode): Place[] {
  return statementsIn(body).flatMap((statement) => (statement.kind === "line" && statement.stops ? statement.at : []));
}

export class DebugInfo {
  readonly linked: Linked;
  readonly sites: Sites;
  /** The lines at which a probe may hear of a statement, and the closing braces, which it hears of too. */
  readonly lines: readonly Site[];
  readonly closingBraces: readonly Site[];
  readonly statics: readonly StaticVariable[];
  readonly #variables = new Map<Entity, Variable>();
  readonly #entities = new Map<Variable, Entity>();
  readonly #files: readonly DebugFile[];

  constructor(linked: Linked, sites: Sites, files: readonly DebugFile[]) {
    this.#files = files;
    this.linked = linked;
    this.sites = sites;
    for (const [entity, variable] of files.flatMap((file) => [...file.variables])) {
      this.#variables.set(entity, variable);
      this.#entities.set(variable, entity);
    }
    const written = linked.functions.flatMap(({ code }) => (code && !code.isHidden ? code : []));
    this.lines = [...new Set(written.flatMap(linesOf).map((place) => sites.lineOf(place)))];
    this.closingBraces = written.map(({ closingBrace }) => sites.lineOf(closingBrace));
    this.statics = linked.variables.flatMap((symbol) => {
      const entity = this.entityOf(symbol);
      return entity ? { entity, symbol } : [];
    });
  }

  /** The names inside a function that the program defines. */
  insideOf(entity: Entity): Enclosing | undefined {
    return this.#files.find(({ unit }) => unit.functions.has(entity))?.unit.functions.get(entity);
  }

  macrosOf(unit: Unit): Macros | undefined {
    return this.#files.find((file) => file.unit === unit)?.macros;
  }

  /** Undefined for what the linker has made. */
  entityOf({ global }: LinkedSymbol): Entity | undefined {
    return this.#entities.get(global);
  }

  /** A file may have declared what only other files use. */
  variableOf(entity: Entity): Variable {
    return this.#variables.get(entity) ?? declaredSymbol(entity);
  }

  localOf(entity: Entity): Local | undefined {
    const variable = this.variableOf(entity);
    return variable.kind === "local" ? variable : undefined;
  }

  /** The far pointer to a function or a static variable. Undefined if it is not in the program's memory. */
  pointerTo(entity: Entity): number | undefined {
    const variable = this.variableOf(entity);
    const symbol = variable.kind === "local" ? undefined : this.linked.find(variable);
    return symbol?.register ? undefined : symbol?.pointer;
  }
}
