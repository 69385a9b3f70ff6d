/**
 * `i++ + i++ + i++`, which textbooks of the time set as an exercise. In a statement Turbo C does every `++i` first and
 * every `i++` last. In a call's arguments, and around `&&`, `||`, `?:` and `,`, it does each in turn.
 */
import type { Block, FunctionCode, Statement, Value, ValueOf, Variable } from "../form/code.ts";
import { evaluate, temporary } from "../form/make.ts";
import { operandsOf, replaceStatements, valuesOf, withOperands, withValues } from "../form/walk.ts";
import type { PassContext } from "./context.ts";
import { hasUpdate } from "./operand-order.ts";

type Update = ValueOf<"update">;

const SEQUENCED: ReadonlySet<string> = new Set(["call", "logical", "conditional", "comma", "let"]);

function unsequenced(value: Value, found: Value[] = []): Value[] {
  if (SEQUENCED.has(value.kind)) return found;
  found.push(value);
  for (const operand of operandsOf(value)) unsequenced(operand, found);
  return found;
}

/** The increments of variables that the value mentions more than once. For any other, the order cannot be seen. */
function movedIncrements(whole: Value): Update[] {
  const parts = unsequenced(whole);
  const mentions = new Map<Variable, number>();
  for (const part of parts) {
    if (part.kind === "variable") mentions.set(part.variable, (mentions.get(part.variable) ?? 0) + 1);
  }
  return parts.filter((part): part is Update => {
    if (part === whole || part.kind !== "update" || (part.operator !== "++" && part.operator !== "--")) return false;
    return part.target.kind === "variable" && (mentions.get(part.target.variable) ?? 0) > 1;
  });
}

const prefixesAmong = (updates: readonly Update[]): Update[] => updates.filter(({ postfix }) => !postfix);
const postfixesAmong = (updates: readonly Update[]): Update[] => updates.filter(({ postfix }) => postfix);

/** The value with its variables in place of the increments that are done elsewhere. */
function without(value: Value, moved: readonly Value[]): Value {
  if (value.kind === "update" && moved.includes(value)) return value.target;
  if (value.kind === "let") {
    // This holds the argument of an inline function, which does every `i++` last.
    const held = between(value.value, postfixesAmong(movedIncrements(value.value)), moved);
    return { ...value, value: held, body: without(value.body, moved) };
  }
  // What is left of an increment is a variable, which is read last.
  const isReadLast = value.kind === "binary" && moved.includes(value.left) && hasUpdate(value.right);
  return withOperands(isReadLast ? { ...value, rightFirst: true } : value, (operand) => without(operand, moved));
}

function after(effects: readonly Value[], last: Value): Value {
  return effects.reduceRight((right, left) => ({ kind: "comma", left, right, type: last.type }), last);
}

/** A value that is worked out between its prefix and its postfix increments. */
function between(whole: Value, own: readonly Update[], movedAlready: readonly Value[] = []): Value {
  const value = without(whole, [...own, ...movedAlready]);
  if (own.length === 0) return value;
  const held = temporary(whole.type);
  return after(prefixesAmong(own), {
    kind: "let",
    held,
    value,
    body: after(postfixesAmong(own), held),
    type: whole.type,
  });
}

function movedInStatement(whole: Value): Block {
  // The inline call that begins a statement has its `++i` moved as well.
  const moved = whole.kind === "let" ? prefixesAmong(movedIncrements(whole.value)) : movedIncrements(whole);
  return [...prefixesAmong(moved), without(whole, moved), ...postfixesAmong(moved)].map(evaluate);
}

export function moveIncrements(code: FunctionCode, { linked }: PassContext): FunctionCode {
  const move = (statement: Statement): Statement | Block => {
    if (!valuesOf(statement).some(hasUpdate)) return statement;
    if (statement.kind === "evaluate") return movedInStatement(statement.value);
    const isInitialiser = statement.kind === "store" && statement.target.kind === "variable";
    if (isInitialiser && linked.rules.movesIncrementsInInitialisers) {
      return { ...statement, value: between(statement.value, movedIncrements(statement.value)) };
    }
    return withValues(statement, (value) => without(value, []));
  };
  return { ...code, body: replaceStatements(code.body, move) };
}
