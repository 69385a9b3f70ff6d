/** The checked tree that the parser makes. Every expression has its type and its token. */

import { giveUp } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Bits, Distance, FunctionType, StructType, Type } from "../types.ts";
import type { Extended } from "./extended.ts";
import type { Instruction } from "./instruction.ts";

/** A variable, a string literal or a function. All of a file's declarations of one name share one entity. */
export interface Entity {
  readonly name: string;
  /** The name by which other files can mean it. */
  key: string | undefined;
  readonly automatic: boolean;
  type: Type;
  /** Its definition, or until then its first declaration. */
  token: Token;
  defined: boolean;
  firstUse?: Token;
  uses: number;
  addressTaken: boolean;
  /** It is left out of the program unless it is used. */
  isOptional: boolean;
  /** The functions and static variables that its body or its initial values use. */
  references?: Set<Entity>;
  /** Of a variable that the program defines: whether that is inside a function. */
  origin?: "global" | "static local";
  /** Made by the compiler, or part of the library's C++: a debugger neither shows it nor steps into it. */
  hidden?: boolean;
  /** A variable that is declared `far` or `huge` has a segment of its own. */
  distance?: Distance;
  initial?: Initial[];
  /** The value of an integer constant of C++, which may stand wherever a number may. */
  constant?: number;
  /** A string literal's bytes. */
  bytes?: readonly number[];
  definition?: FunctionDefinition;
  /** Of a table of virtual functions: the class of the objects that point to it, and where in them the base lies. */
  tableOf?: { readonly whole: StructType; readonly offset: number };
}

/** One of the values that a variable starts with. */
export interface Initial {
  readonly offset: number;
  readonly bits?: Bits;
  readonly value: Expression;
}

export interface FunctionDefinition {
  readonly type: FunctionType;
  readonly parameters: Entity[];
  /** The types in which the arguments arrive. */
  readonly passed: Type[];
  /** The place on the stack after the last parameter. */
  readonly rest: Entity;
  /** Of all its blocks, in order; the static ones too. */
  readonly locals: Entity[];
  readonly body: Statement;
}

export type Form =
  /** A real may have more digits than its `value` holds, which count for as long as it is folded. */
  | { kind: "number"; value: number; extended?: Extended }
  | { kind: "variable"; entity: Entity }
  | { kind: "address"; entity: Entity }
  | { kind: "deref"; pointer: Expression; bits?: Bits }
  /** pointer + index × scale. A subscript has a `bound`: the array's length, or 0 when that is not known. */
  | { kind: "offset"; pointer: Expression; index: Expression; scale: number; bound?: number }
  | { kind: "cast"; operand: Expression }
  /** "linear" makes a huge pointer's segment and offset into one number. */
  | { kind: "unary"; operator: "-" | "~" | "!" | "linear"; operand: Expression }
  | { kind: "binary"; operator: string; left: Expression; right: Expression }
  | { kind: "logical"; operator: string; left: Expression; right: Expression }
  | { kind: "comma"; left: Expression; right: Expression }
  | { kind: "conditional"; test: Expression; yes: Expression; no: Expression }
  | { kind: "assign"; target: Expression; value: Expression }
  /** `+=`, `++` and their kin. `value` is made of the target's `old` value and of `held`, which stands for `operand`. */
  | {
      kind: "update";
      target: Expression;
      operand: Expression;
      old: Expression;
      held: Expression;
      value: Expression;
      postfix: boolean;
    }
  /** Works out `value` once, and then `body`, in which `held` stands for it. */
  | { kind: "let"; held: Expression; value: Expression; body: Expression }
  | { kind: "held" }
  /** The arguments are not yet converted: that depends on what the linker finds. */
  | { kind: "call"; callee: Expression; signature: FunctionType; args: Expression[] };

interface Measures {
  readonly type: Type;
  readonly token: Token;
  readonly depth: number;
  /** The number of operators and operands: the steps that it takes. */
  readonly weight: number;
}

export type Expression = Readonly<Form> & Measures;
export type ExpressionOf<Kind extends Form["kind"]> = Extract<Expression, { kind: Kind }>;

export interface Label {
  readonly token: Token;
  placed: boolean;
  /** Of a `case`. */
  readonly value?: number;
}

export type Statement = { readonly token: Token } & Readonly<
  | { kind: "expression"; expression: Expression }
  | { kind: "initialise"; entity: Entity; initial: Initial[] }
  | { kind: "block"; body: Statement[] }
  | { kind: "if"; test: Expression; yes: Statement; no?: Statement }
  | { kind: "loop"; test?: Expression; step?: Expression; body: Statement; testsFirst: boolean }
  | { kind: "switch"; value: Expression; body: Statement; cases: Label[] }
  | { kind: "label"; label: Label }
  | { kind: "goto"; label: Label }
  | { kind: "asm"; instruction: Instruction }
  | { kind: "break" }
  | { kind: "continue" }
  | { kind: "return"; value?: Expression }
>;

export type StatementOf<Kind extends Statement["kind"]> = Extract<Statement, { kind: Kind }>;

const NO_CHILDREN: readonly Expression[] = [];

export function childrenOf(form: Form): readonly Expression[] {
  switch (form.kind) {
    case "deref":
      return [form.pointer];
    case "offset":
      return [form.pointer, form.index];
    case "cast":
    case "unary":
      return [form.operand];
    case "binary":
    case "logical":
    case "comma":
      return [form.left, form.right];
    case "conditional":
      return [form.test, form.yes, form.no];
    case "assign":
      return [form.target, form.value];
    case "update":
      return [form.target, form.operand];
    case "let":
      return [form.value, form.body];
    case "call":
      return [form.callee, ...form.args];
    default:
      return NO_CHILDREN;
  }
}

/** Whether `++`, `+=` or one of their kin is anywhere in it. */
export function hasUpdate(form: Form): boolean {
  return form.kind === "update" || childrenOf(form).some(hasUpdate);
}

/** Makes the form an expression. The parser does so for nearly every token, so nothing is copied. */
export function node(form: Form, type: Type, token: Token): Expression {
  const children = childrenOf(form);
  let depth = 0;
  let weight = form.kind === "cast" ? 0 : 1;
  for (let at = 0; at < children.length; at++) {
    depth = Math.max(depth, children[at].depth);
    weight += children[at].weight;
  }
  if (depth > 2 * MAX_NESTING) giveUp(token, "nesting", MAX_NESTING);
  const expression = form as Form & { -readonly [Key in keyof Measures]: Measures[Key] };
  expression.type = type;
  expression.token = token;
  expression.depth = depth + 1;
  expression.weight = weight;
  return expression;
}

/** Every entity has the same fields from the start, which keeps the code that reads them fast. */
export function newEntity(name: string, type: Type, token: Token, automatic: boolean): Entity {
  return {
    name,
    key: undefined,
    automatic,
    type,
    token,
    defined: false,
    firstUse: undefined,
    uses: 0,
    addressTaken: false,
    isOptional: false,
    references: undefined,
    origin: undefined,
    hidden: undefined,
    distance: undefined,
    initial: undefined,
    constant: undefined,
    bytes: undefined,
    definition: undefined,
    tableOf: undefined,
  };
}
