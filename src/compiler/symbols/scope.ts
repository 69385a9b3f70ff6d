/**
 * What names mean, and where they are seen.
 *
 *   block ─▶ function ─▶ class (and its bases) ─▶ a template's arguments ─▶ the source file ─▶ the library's headers
 *
 * The headers have a scope of their own, outside the file's. So a program may use any of their names for something
 * else, and the library's C++ never sees the program's.
 */

import type { Token } from "../lexer.ts";
import type { Entity } from "../tree/ast.ts";
import type { IntegerType, Type } from "../types.ts";
import type { Access, Class, Field } from "./classes.ts";
import type { Routine } from "./routines.ts";
import type { ClassTemplate, FunctionTemplate } from "./templates.ts";

interface Named {
  readonly token: Token;
  /** Of a class's member. Overloaded functions each have their own. */
  readonly access?: Access;
}

/** A variable, or a function of C. */
export interface ObjectMeaning extends Named {
  readonly kind: "object";
  readonly entity: Entity;
  readonly type: Type;
  /** A function that C has declared because it was called. */
  readonly implicit?: boolean;
  /** Left over from the head of a `for`, and so free to be declared again. */
  readonly isCounter?: boolean;
}

export interface TypeMeaning extends Named {
  readonly kind: "type";
  readonly type: Type;
}

/** All the C++ functions of one name in one scope. */
export interface Overloads extends Named {
  readonly kind: "functions";
  readonly routines: Routine[];
  readonly templates: FunctionTemplate[];
}

/** A data member. The way to one in an anonymous union leads through the union. */
export interface FieldMeaning extends Named {
  readonly kind: "field";
  readonly owner: Class;
  readonly path: readonly Field[];
  /** The anonymous union itself, where that is a variable. */
  readonly variable?: Entity;
}

export type Meaning =
  | ObjectMeaning
  | TypeMeaning
  | Overloads
  | FieldMeaning
  | (Named & { readonly kind: "constant"; readonly value: number; readonly type: IntegerType })
  | (Named & { readonly kind: "template"; readonly template: ClassTemplate });

export interface Found {
  readonly meaning: Meaning;
  /** Of a member: the class in which it was looked for, and the base, or the class itself, that has it. */
  readonly namedIn?: Class;
  readonly holder?: Class;
  /** Another base that has a member of the name too. */
  readonly rival?: Class;
}

export type ScopeKind = "global" | "block" | "class" | "arguments";

export class Scope {
  readonly kind: ScopeKind;
  readonly outer: Scope | undefined;
  readonly owner: Class | undefined;
  readonly names: Map<string, Meaning>;
  /** The names that follow `struct`, `union`, `class` and `enum`. */
  readonly tags: Map<string, TypeMeaning>;
  /** How many templates were needed, one by another, to come here. */
  templateDepth: number;

  constructor(kind: ScopeKind, outer?: Scope, owner?: Class) {
    this.kind = kind;
    this.outer = outer;
    this.owner = owner;
    this.templateDepth = outer?.templateDepth ?? 0;
    this.names = owner?.names ?? new Map();
    this.tags = owner?.tags ?? new Map();
  }

  /** This scope, or the nearest around it, that passes the test. */
  nearest(test: (scope: Scope) => boolean): Scope | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.outer) {
      if (test(scope)) return scope;
    }
    return undefined;
  }

  get global(): Scope {
    return this.nearest(({ kind }) => kind === "global") ?? this;
  }

  /** Whether this is within a template that has been given its arguments. */
  get isInInstance(): boolean {
    return this.nearest(({ kind }) => kind === "arguments") !== undefined;
  }

  /** The scope of a class's members, and of the classes around it, as seen from here. */
  enter(owner: Class): Scope {
    const isEntered = this.nearest((scope) => scope.owner === owner.outer) !== undefined;
    return new Scope("class", owner.outer && !isEntered ? this.enter(owner.outer) : this, owner);
  }

  /** In C++ a tag is a type's name too, unless something else in its scope has that name. */
  find(name: string, tagsCount: boolean): Found | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.outer) {
      const member = scope.owner?.find(name);
      if (member) return member;
      const meaning = scope.names.get(name) ?? (tagsCount ? scope.tags.get(name) : undefined);
      if (meaning) return { meaning };
    }
    return undefined;
  }

  findTag(name: string): TypeMeaning | undefined {
    return this.nearest(({ tags }) => tags.has(name))?.tags.get(name);
  }
}
