/** Looks through the form, and makes changed copies of it. */
import type { Block, Statement, StatementOf, Value, ValueOf } from "./code.ts";

const NONE: readonly never[] = [];
const COMPARISONS: ReadonlySet<string> = new Set(["<", ">", "<=", ">=", "==", "!="]);

export function isComparison(
  value: Value,
): value is ValueOf<"binary"> & { operator: "<" | ">" | "<=" | ">=" | "==" | "!=" } {
  return value.kind === "binary" && COMPARISONS.has(value.operator);
}

export function operandsOf(value: Value): readonly Value[] {
  switch (value.kind) {
    case "memory":
      return [value.address];
    case "convert":
    case "unary":
      return [value.operand];
    case "binary":
    case "logical":
    case "comma":
      return [value.left, value.right];
    case "conditional":
      return [value.test, value.yes, value.no];
    case "runtime":
    case "enter":
      return value.args;
    case "list":
      return value.items;
    case "deref":
      return [value.pointer];
    case "offset":
      return [value.pointer, value.index];
    case "assign":
      return [value.target, value.value];
    case "update":
      return [value.target, value.operand, value.value];
    case "let":
      return [value.value, value.body];
    case "call":
      return [value.callee, ...value.args];
    default:
      return NONE;
  }
}

/** The same operation on changed operands. A value without operands keeps its identity. */
export function withOperands(value: Value, change: (operand: Value) => Value): Value {
  switch (value.kind) {
    case "memory":
      return { ...value, address: change(value.address) };
    case "convert":
    case "unary":
      return { ...value, operand: change(value.operand) };
    case "binary":
    case "logical":
    case "comma":
      return { ...value, left: change(value.left), right: change(value.right) };
    case "conditional":
      return { ...value, test: change(value.test), yes: change(value.yes), no: change(value.no) };
    case "runtime":
    case "enter":
      return { ...value, args: value.args.map(change) };
    case "list":
      return { ...value, items: value.items.map(change) };
    case "deref":
      return { ...value, pointer: change(value.pointer) };
    case "offset":
      return { ...value, pointer: change(value.pointer), index: change(value.index) };
    case "assign":
      return { ...value, target: change(value.target), value: change(value.value) };
    case "update":
      return { ...value, target: change(value.target), operand: change(value.operand), value: change(value.value) };
    case "let":
      return { ...value, value: change(value.value), body: change(value.body) };
    case "call":
      return { ...value, callee: change(value.callee), args: value.args.map(change) };
    default:
      return value;
  }
}

/** Whether the value, or any within it, passes the test. */
export function someValue(value: Value, test: (part: Value) => boolean): boolean {
  if (test(value)) return true;
  for (const operand of operandsOf(value)) if (someValue(operand, test)) return true;
  return false;
}

/** The statement's own values, without those of the statements in it. */
export function valuesOf(statement: Statement): readonly Value[] {
  switch (statement.kind) {
    case "evaluate":
    case "switch":
      return [statement.value];
    case "store":
      return [statement.value, statement.target];
    case "if":
      return [statement.test];
    case "goto":
      return statement.when ? [statement.when] : NONE;
    case "return":
      return statement.value ? [statement.value] : NONE;
    default:
      return NONE;
  }
}

export function withValues(statement: Statement, change: (value: Value) => Value): Statement {
  switch (statement.kind) {
    case "evaluate":
    case "switch":
      return { ...statement, value: change(statement.value) };
    case "store":
      return { ...statement, value: change(statement.value), target: change(statement.target) };
    case "if":
      return { ...statement, test: change(statement.test) };
    case "goto":
      return statement.when ? { ...statement, when: change(statement.when) } : statement;
    case "return":
      return statement.value ? { ...statement, value: change(statement.value) } : statement;
    default:
      return statement;
  }
}

/** Whether any part of the statement's own values passes the test. */
export function hasValue(statement: Statement, test: (part: Value) => boolean): boolean {
  return valuesOf(statement).some((value) => someValue(value, test));
}

export function blocksOf(statement: Statement): readonly Block[] {
  if (statement.kind === "if") return [statement.yes, statement.no];
  if (statement.kind === "loop") return [statement.body, statement.next];
  return statement.kind === "switch" ? [statement.body] : NONE;
}

export function withBlocks(statement: Statement, change: (block: Block) => Block): Statement {
  if (statement.kind === "if") return { ...statement, yes: change(statement.yes), no: change(statement.no) };
  if (statement.kind === "loop") return { ...statement, body: change(statement.body), next: change(statement.next) };
  return statement.kind === "switch" ? { ...statement, body: change(statement.body) } : statement;
}

/** Whether any statement of the block, however deep, passes the test. */
export function someStatement(block: Block, test: (statement: Statement) => boolean): boolean {
  for (const statement of block) {
    if (test(statement)) return true;
    for (const inner of blocksOf(statement)) if (someStatement(inner, test)) return true;
  }
  return false;
}

/** All the statements of a block, however deep, in the order of the source. */
export function statementsIn(block: Block, found: Statement[] = []): Statement[] {
  for (const statement of block) {
    found.push(statement);
    for (const inner of blocksOf(statement)) statementsIn(inner, found);
  }
  return found;
}

/** Replaces each statement by any number of others. The statements within one are replaced before it is. */
export function replaceStatements(block: Block, replace: (statement: Statement) => Statement | Block): Block {
  const replaceInner = (inner: Block): Block => replaceStatements(inner, replace);
  return block.flatMap((statement) => replace(withBlocks(statement, replaceInner)));
}

/** Whether all the labels in it are its own cases, directly in its body. */
export function isPlainSwitch({ cases, body }: StatementOf<"switch">): boolean {
  const labels = body.filter(({ kind }) => kind === "label");
  const own = new Set(cases.map(({ label }) => label));
  return (
    labels.length === own.size &&
    body.every((each) => (each.kind === "label" ? own.has(each.label) : !isJumpedInto(each)))
  );
}

/** Whether it is a label, or has one in it that no plain `switch` accounts for. */
export function isJumpedInto(statement: Statement): boolean {
  if (statement.kind === "label") return true;
  if (statement.kind === "switch") return !isPlainSwitch(statement);
  return blocksOf(statement).some((block) => block.some(isJumpedInto));
}
