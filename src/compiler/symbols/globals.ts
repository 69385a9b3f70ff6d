/** What all the source files of a program add to, and the work that waits until something is used. */
import { type Entity, newEntity, type Statement } from "../ast.ts";
import type { Reporter } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { Type } from "../types.ts";

/** What is done for a static object before `main`, or after it. */
export interface StaticWork {
  /** The object's place among the definitions of the whole program. */
  readonly order: number;
  readonly isLibrarys: boolean;
  readonly statements: readonly Statement[];
}

export class Globals {
  readonly startup: StaticWork[] = [];
  readonly shutdown: StaticWork[] = [];
  /** How many static objects have been defined, and how many templates instantiated. */
  definitions = 0;
  instantiations = 0;
  readonly #entities: Entity[] = [];
  readonly #shared = new Map<string, Entity>();
  readonly #optional = new Set<Entity>();
  readonly #waiting = new Map<Entity, (() => void)[]>();
  readonly #due: (() => void)[] = [];

  /** The functions, and the variables and strings that last for the whole run. */
  get entities(): Entity[] {
    return this.#entities.filter((entity) => !this.isLeftOut(entity));
  }

  add(name: string, type: Type, token: Token): Entity {
    const entity = newEntity(name, type, token, false);
    this.#entities.push(entity);
    return entity;
  }

  /** Takes back a recent one. */
  remove(entity: Entity): void {
    this.#entities.splice(this.#entities.lastIndexOf(entity), 1);
  }

  /** The one entity that every file means by this key. */
  shared(key: string, name: string, type: Type, token: Token): Entity {
    const entity = this.#shared.get(key) ?? this.add(name, type, token);
    this.#shared.set(key, entity);
    return entity;
  }

  /** A variable may have the name of a library function that another file calls, so the two kinds are kept apart. */
  external(token: Token, type: Type): Entity {
    const key = type.kind === "function" ? `${token.text}()` : token.text;
    return this.shared(key, token.text, type, token);
  }

  /** Leaves it out of the program, with all that only it needs, unless it is used. */
  makeOptional(entity: Entity): void {
    this.#optional.add(entity);
  }

  isLeftOut(entity: Entity): boolean {
    return !entity.firstUse && this.#optional.has(entity);
  }

  use(entity: Entity, token: Token): void {
    if (entity.firstUse) return;
    entity.firstUse = token;
    for (const work of this.#waiting.get(entity) ?? []) this.#due.push(work);
  }

  /** The work is done in `finish`, if the entity has been used by then. */
  whenUsed(entity: Entity, work: () => void): void {
    const queue = entity.firstUse ? this.#due : (this.#waiting.get(entity) ?? []);
    queue.push(work);
    if (!entity.firstUse) this.#waiting.set(entity, queue);
  }

  /** Does the work that is due, and the work that this makes due. */
  finish(reporter: Reporter): void {
    for (const work of this.#due) reporter.attempt(work);
    this.#due.length = 0;
  }
}
