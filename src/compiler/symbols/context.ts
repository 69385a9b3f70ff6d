/** Where in the program the compiler is: in which source file, scope and function. */

import type { CodePage } from "../../../bios/codepage.ts";
import type { DialectRules } from "../../program/dialect.ts";
import { afterPragma, type Switches } from "../../program/switches.ts";
import type { MemoryModel } from "../../runtime/model.ts";
import { giveUp, type Reporter } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Entity, Expression, Label, Statement } from "../tree/ast.ts";
import { type PointerType, pointerTo, type Type } from "../types.ts";
import { type Globals, isLeftOut } from "./globals.ts";
import type { NameListener } from "./name-listener.ts";
import type { Review } from "./review.ts";
import type { Routine } from "./routines.ts";
import { type Found, Scope, type TypeMeaning } from "./scope.ts";

/** How one source file is to be read. */
export interface Settings {
  readonly isCpp: boolean;
  readonly rules: DialectRules;
  readonly model: MemoryModel;
  readonly switches: Switches;
  readonly reporter: Reporter;
  /** A debugger's expression may name private members. */
  readonly seesAll?: boolean;
  readonly listener?: NameListener;
  readonly review?: Review;
}

/** One source file, with all that it includes. */
export class Unit {
  readonly tokens: readonly Token[];
  readonly settings: Settings;
  readonly globals: Globals;
  readonly codePage: CodePage;
  readonly library = new Scope("global");
  readonly file = new Scope("global", this.library);
  /** Types declared inside classes. As C did, Turbo C++ lets them be named outside too. */
  readonly nestedTypes = new Map<string, TypeMeaning>();
  /** What was known inside each function that it defines. */
  readonly functions = new Map<Entity, Enclosing>();
  /** How many class definitions are being read, and what waits for the end of the outermost. */
  openClasses = 0;
  readonly afterClasses: (() => void)[] = [];
  /** The checks that wait for the end of the file. */
  readonly atEnd: (() => void)[] = [];
  depth = 0;
  defaultArgumentsRead = 0;
  /** With the switch -d: its strings, by their bytes. */
  readonly strings = new Map<string, Entity>();
  /** The switches that hold from each `#pragma option` on, by the position of the token after it. */
  readonly #pragmas: { readonly position: number; readonly switches: Switches }[] = [];

  constructor(tokens: readonly Token[], settings: Settings, globals: Globals, codePage: CodePage = 437) {
    this.tokens = this.#withoutPragmas(tokens, settings.switches);
    this.settings = settings;
    this.globals = globals;
    this.codePage = codePage;
  }

  switchesAt(position: number): Switches {
    return this.#pragmas.findLast((pragma) => pragma.position <= position)?.switches ?? this.settings.switches;
  }

  #withoutPragmas(tokens: readonly Token[], project: Switches): readonly Token[] {
    if (!tokens.some(({ kind }) => kind === "option")) return tokens;
    const kept: Token[] = [];
    for (const token of tokens) {
      if (token.kind !== "option") kept.push(token);
      else {
        const switches = afterPragma(token.text, this.#pragmas.at(-1)?.switches ?? project, project);
        this.#pragmas.push({ position: kept.length, switches });
      }
    }
    return kept;
  }
}

/** The objects that must be destroyed on leaving the present place, the youngest first. */
export interface Live {
  readonly destroy: Expression;
  readonly older: Live | undefined;
}

/** A loop or a `switch`, which `break` leaves. */
export interface Breakable {
  readonly live: Live | undefined;
  readonly cases?: { readonly type: Type; readonly labels: Map<number | undefined, Label> };
}

/** A `goto`. Its label may come later, so the destructors that it needs are put in at the end of the function. */
export interface Jump {
  readonly token: Token;
  readonly label: Label;
  readonly live: Live | undefined;
  readonly statements: Statement[];
}

/** A block's names, and the tokens from which and to which they are known. */
export interface WrittenBlock {
  readonly unit: Unit;
  readonly scope: Scope;
  readonly first: Token;
  readonly last: Token;
}

/** The function whose body is being made. */
export interface Enclosing {
  readonly entity: Entity;
  readonly routine?: Routine;
  readonly returns: Type;
  /** As C has them, with the hidden ones first. */
  readonly parameters: Entity[];
  /** The hidden ones: `this`, where to build a class that is returned, and whether to build the virtual bases. */
  self?: Entity;
  result?: Entity;
  isWhole?: Entity;
  readonly rest: Entity;
  readonly locals: Set<Entity>;
  readonly temporaries: Set<Entity>;
  readonly labels: Map<string, Label>;
  readonly liveAtLabels: Map<Label, Live | undefined>;
  readonly jumps: Jump[];
  readonly breakables: Breakable[];
  /** In the order in which they end. */
  readonly blocks: WrittenBlock[];
  live: Live | undefined;
}

export class Context {
  readonly unit: Unit;
  readonly isCpp: boolean;
  readonly rules: DialectRules;
  readonly reporter: Reporter;
  readonly globals: Globals;
  readonly listener: NameListener | undefined;
  readonly review: Review | undefined;
  scope: Scope;
  enclosing: Enclosing | undefined;
  /** The function or variable that the code is part of. If that is left out of the program, so is what it uses. */
  user: Entity | undefined;
  /** Whether a static variable is being initialised, so that its temporaries must be static too. */
  initialisesStatic = false;
  /** The calls that will destroy the temporaries of the expression at hand, the oldest first. */
  pending: Expression[] = [];

  constructor(unit: Unit, scope: Scope) {
    this.unit = unit;
    this.isCpp = unit.settings.isCpp;
    this.rules = unit.settings.rules;
    this.reporter = unit.settings.reporter;
    this.globals = unit.globals;
    this.listener = unit.settings.listener;
    this.review = unit.settings.review;
    this.scope = scope;
  }

  /** A pointer as far as the memory model makes it. */
  pointerTo(type: Type): PointerType {
    const { model } = this.unit.settings;
    return pointerTo(type, type.kind === "function" ? model.code : model.data);
  }

  referenceTo(type: Type): PointerType {
    return { ...this.pointerTo(type), isReference: true };
  }

  find(name: string): Found | undefined {
    return this.scope.find(name, this.isCpp);
  }

  /** Does the work if the code at hand becomes part of the program. */
  ifLinked(work: () => void): void {
    if (this.user && isLeftOut(this.user)) this.globals.whenUsed(this.user, work);
    else work();
  }

  /** Reads code for another place, as a default argument is read for its call. */
  workFor(other: Context): void {
    this.enclosing = other.enclosing;
    this.user = other.user;
    this.initialisesStatic = other.initialisesStatic;
    this.pending = other.pending;
  }

  /** A variable or a string that lasts for the whole run, and belongs to the code at hand. */
  addStatic(name: string, type: Type, token: Token): Entity {
    const entity = this.globals.add(name, type, token);
    entity.isOptional = true;
    this.use(entity, token);
    return entity;
  }

  use(entity: Entity, token: Token): void {
    entity.uses++;
    if (entity.automatic) return;
    if (this.user) this.user.references ??= new Set();
    (this.user?.references ?? this.globals.references).add(entity);
    if (!entity.firstUse) this.ifLinked(() => this.globals.use(entity, token));
  }

  within<Result>(scope: Scope, work: () => Result): Result {
    const before = this.scope;
    this.scope = scope;
    try {
      return work();
    } finally {
      this.scope = before;
    }
  }

  scoped<Result>(work: () => Result): Result {
    return this.within(new Scope("block", this.scope), work);
  }

  /** All that can contain itself goes through here, which bounds the compiler's own stack. */
  deeper<Result>(at: Token, work: () => Result): Result {
    if (this.unit.depth >= MAX_NESTING) giveUp(at, "nesting", MAX_NESTING);
    this.unit.depth++;
    try {
      return work();
    } finally {
      this.unit.depth--;
    }
  }
}
