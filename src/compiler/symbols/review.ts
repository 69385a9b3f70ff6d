/**
 * What the compiler tells of one source file as it reads it, so that `check/` can say what the real compiler would
 * make of it. A build for Run has no review, and so pays nothing for any of this.
 */
import type { Place, SourceFile } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { Expression } from "../tree/ast.ts";
import type { FunctionType, Type } from "../types.ts";
import type { Class } from "./classes.ts";
import type { Context, Unit } from "./context.ts";
import type { DefaultArgument } from "./routines.ts";
import type { Found } from "./scope.ts";

export interface Declared {
  readonly name: Token;
  readonly type: Type;
  /** The class in `Shape::draw`. */
  readonly owner?: Class;
}

export interface DeclaredFunction extends Declared {
  readonly type: FunctionType;
  readonly parameters?: readonly { readonly name?: Token; readonly type: Type; readonly byDefault?: DefaultArgument }[];
}

export interface Review {
  /** `path` is as it is written at that place, between its quotes or angle brackets. */
  includes(header: SourceFile, path: string, at: Place): void;
  /** All the tokens, as they leave the preprocessor, and as the parser gets them. */
  reads(tokens: readonly Token[], parsed: readonly Token[]): void;
  /** A declaration in a function begins at this token. It is late if it follows a statement, or is in a `for`. */
  startsDeclaration(first: Token, isLate: boolean): void;
  /** A variable or a type is about to be declared. It is bare if neither a type nor a storage class stands before it. */
  declares(c: Context, declared: Declared, words: ReadonlySet<string>, isBare: boolean): void;
  /** A function is about to be declared. `next` is the first token of its body, if it has one. */
  declaresFunction(c: Context, declared: DeclaredFunction, next: Token, hasBody: boolean): void;
  /** A name stands in an expression. */
  names(c: Context, found: Found, token: Token): void;
  /** A value is about to be assigned, returned, or given to a variable as its first. */
  assigns(c: Context, value: Expression, to: Type): void;
  /** A built-in operator is about to be applied. */
  operates(operator: string, left: Expression, right: Expression, token: Token): void;
  calls(c: Context, callee: Expression, args: readonly Expression[]): void;
  /** An expression's value is not wanted. */
  discards(value: Expression, first: Token): void;
  /** Something is missing at the end of a line, which shows only at the next token. */
  misses(at: Place, next: Token): void;
  /** The file has been read, as far as its errors allow. */
  ends(unit: Unit): void;
}

/** Hands out the reviews of a program's files. */
export interface Reviewer {
  begin(source: SourceFile, isCpp: boolean): Review;
  /** A file has not changed since it got this review. */
  keep(review: Review): void;
}
