/** What the parser tells of the names that it meets. Only `navigation/` listens: a build has no listener. */
import type { Token } from "../lexer.ts";
import type { Label } from "../tree/ast.ts";
import type { Type } from "../types.ts";
import type { Class } from "./classes.ts";
import type { Context } from "./context.ts";
import type { Routine } from "./routines.ts";
import type { Meaning } from "./scope.ts";

export interface NameListener {
  /** The meaning's own token declares it. */
  declared(c: Context, meaning: Meaning): void;
  /** The token stands for something that was declared elsewhere. */
  used(token: Token, meaning: Meaning | undefined): void;
  /** The token follows `struct` or `enum`, or names a constructor. */
  usedType(token: Token, type: Type): void;
  /** The token declares a parameter. An old-style one has been named before, by `first`. */
  parameter(token: Token, first?: Token): void;
  label(token: Token, label: Label, isPlaced: boolean): void;
  declaredRoutine(token: Token, routine: Routine): void;
  /** Of the C++ functions that the token could stand for, this one has been chosen. */
  choseRoutine(token: Token, routine: Routine): void;
  /** A function's body follows. */
  defining(name: Token): void;
  /** A class's members follow. */
  openedClass(name: Token, owner: Class): void;
  /** A member of the class is to follow this `.`, `->` or `::`. */
  expectsMember(c: Context, operator: Token, owner: Class): void;
  /** A statement or a declaration begins at this position among the unit's tokens. */
  starting(c: Context, position: number): void;
  /** An error at `failedAt` has kept the rest of one from being read. */
  skipped(c: Context, range: { start: number; failedAt: number; end: number }): void;
}
