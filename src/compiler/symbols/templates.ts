/** A template is a place in the tokens, which the parser reads again for each set of arguments. */
import type { Token } from "../lexer.ts";
import type { FunctionType, IntegerType, Type } from "../types.ts";
import type { Class } from "./classes.ts";
import type { Context } from "./context.ts";
import type { Routine } from "./routines.ts";
import type { Scope } from "./scope.ts";

export interface TemplateParameter {
  readonly name: Token;
  /** Undefined for `class T`. */
  readonly type?: IntegerType;
}

export type TemplateArgument = Type | number;

export interface SavedDeclaration {
  readonly parameters: readonly TemplateParameter[];
  readonly position: number;
}

export interface ClassTemplate {
  readonly name: Token;
  keyword: string;
  readonly scope: Scope;
  readonly parameters: readonly TemplateParameter[];
  /** From the base classes on. Undefined while the template is only declared. */
  body?: SavedDeclaration;
  /** The members that are defined outside the class. */
  readonly members: SavedDeclaration[];
  /** By their arguments as they are written. Local classes may share a name. */
  readonly instances: Map<string, Class[]>;
  /** The instances that have been made from the body, and not written out by the program. */
  readonly completed: Class[];
}

export interface FunctionTemplate {
  /** The function's type, with a placeholder for each parameter of the template. */
  readonly pattern: FunctionType;
  readonly placeholders: readonly Class[];
  instantiate(c: Context, args: readonly Type[], at: Token): Routine;
}
