/** A source file's functions and static variables, and the work that waits until something is used. */

import type { Reporter } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { type Entity, newEntity, type Statement } from "../tree/ast.ts";
import type { Type } from "../types.ts";

/** What is done for a static object before `main`, and after it. */
export interface ScheduledWork {
  /** The function or variable that the object is part of. */
  readonly owner: Entity | undefined;
  /** The object's place among the file's definitions. */
  readonly order: number;
  readonly isFromLibrary: boolean;
  readonly before: readonly Statement[];
  readonly after: readonly Statement[];
}

export function isLeftOut(entity: Entity): boolean {
  return entity.isOptional && !entity.firstUse;
}

export class Globals {
  readonly scheduled: ScheduledWork[] = [];
  /** What is used outside any function. */
  readonly references = new Set<Entity>();
  /** The keys of the library's functions that it has left to an earlier file. */
  readonly borrowed = new Set<string>();
  /** How many static objects have been defined, and how many templates instantiated. */
  definitions = 0;
  instantiations = 0;
  readonly #entities: Entity[] = [];
  /** How many there were when the file had been read to its end. */
  #earlyCount = Number.POSITIVE_INFINITY;
  readonly #byKey = new Map<string, Entity>();
  readonly #waiting = new Map<Entity, (() => void)[]>();
  readonly #due: (() => void)[] = [];
  readonly #compiledEarlier: ReadonlySet<string> | undefined;

  /** `compiledEarlier` has the keys of the library's functions that the program's earlier files have. */
  constructor(compiledEarlier?: ReadonlySet<string>) {
    this.#compiledEarlier = compiledEarlier;
  }

  /** The functions, and the variables and strings that last for the whole run. The late ones came of `finish`. */
  get entities(): { early: Entity[]; late: Entity[] } {
    const isKept = (entity: Entity): boolean => !isLeftOut(entity);
    return {
      early: this.#entities.slice(0, this.#earlyCount).filter(isKept),
      late: this.#entities.slice(this.#earlyCount).filter(isKept),
    };
  }

  add(name: string, type: Type, token: Token): Entity {
    const entity = newEntity(name, type, token, false);
    this.#entities.push(entity);
    return entity;
  }

  /** Starts with a copy of each entity of declarations that use nothing. Gives the copies by their originals. */
  copyFrom(declared: Globals): Map<Entity, Entity> {
    const copies = new Map<Entity, Entity>();
    for (const entity of declared.#entities) {
      const copy = { ...entity };
      this.#entities.push(copy);
      if (copy.key !== undefined) this.#byKey.set(copy.key, copy);
      copies.set(entity, copy);
    }
    return copies;
  }

  /** Takes back a recent one. */
  remove(entity: Entity): void {
    this.#entities.splice(this.#entities.lastIndexOf(entity), 1);
  }

  /** The entity that the linker joins with those of this key in other files. */
  shared(key: string, name: string, type: Type, token: Token): Entity {
    const known = this.#byKey.get(key);
    if (known) return known;
    const entity = this.add(name, type, token);
    entity.key = key;
    this.#byKey.set(key, entity);
    return entity;
  }

  /** A variable may have the name of a library function that another file calls, so the two kinds are kept apart. */
  external(token: Token, type: Type): Entity {
    const key = type.kind === "function" ? `${token.text}()` : token.text;
    return this.shared(key, token.text, type, token);
  }

  /** Leaves a function of the library's to an earlier file, if one has it. Says whether it has done so. */
  borrow({ key }: Entity): boolean {
    if (key === undefined || !this.#compiledEarlier?.has(key)) return false;
    this.borrowed.add(key);
    return true;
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

  /** At the end of the file: does the work that is due, and the work that this makes due. */
  finish(reporter: Reporter): void {
    this.#earlyCount = this.#entities.length;
    for (const work of this.#due) reporter.attempt(work);
    this.#due.length = 0;
  }
}
