/**
 * `i++ + i++ + i++`, which textbooks of the time set as an exercise. In a statement Turbo C does every `++i` first and
 * every `i++` last. In a call's arguments, and around `&&`, `||`, `?:` and `,`, it does each in turn.
 */
import { childrenOf, type Entity, type Expression, type ExpressionOf } from "../ast.ts";
import { update } from "./assignments.ts";
import { effect, value } from "./expressions.ts";
import type { Frame } from "./frame.ts";

type Update = ExpressionOf<"update">;

const SEQUENCED: ReadonlySet<string> = new Set(["call", "logical", "conditional", "comma", "let"]);

function unsequenced(expression: Expression, found: Expression[] = []): Expression[] {
  if (SEQUENCED.has(expression.kind)) return found;
  found.push(expression);
  for (const child of childrenOf(expression)) unsequenced(child, found);
  return found;
}

/** The increments of variables that the expression mentions more than once. For any other, the order cannot be seen. */
function movedIncrements(whole: Expression): Update[] {
  const parts = unsequenced(whole);
  const mentions = new Map<Entity, number>();
  for (const part of parts) {
    if (part.kind === "variable") mentions.set(part.entity, (mentions.get(part.entity) ?? 0) + 1);
  }
  return parts.filter((part): part is Update => {
    if (part === whole || part.kind !== "update" || !["++", "--"].includes(part.token.text)) return false;
    return part.target.kind === "variable" && (mentions.get(part.target.entity) ?? 0) > 1;
  });
}

function betweenIncrements(frame: Frame, moved: readonly Update[], write: () => void): void {
  for (const part of moved) if (!part.postfix) update(frame, part);
  for (const part of moved) frame.known.set(part, value(frame, part.target));
  write();
  for (const part of moved) frame.known.delete(part);
  for (const part of moved) if (part.postfix) update(frame, part);
}

function valueBetween(frame: Frame, moved: readonly Update[], whole: Expression): string {
  if (moved.length === 0) return value(frame, whole);
  let result = "";
  betweenIncrements(frame, moved, () => {
    result = frame.hold(value(frame, whole));
  });
  return result;
}

/** An inline call holds its arguments in a `let`. The one that begins a statement has its `++i` moved as well. */
function leadingPrefixes(whole: Expression): Update[] {
  return whole.kind === "let" ? movedIncrements(whole.value).filter(({ postfix }) => !postfix) : [];
}

export function statementEffect(frame: Frame, whole: Expression): void {
  betweenIncrements(frame, [...movedIncrements(whole), ...leadingPrefixes(whole)], () => effect(frame, whole));
}

/** Turbo C 2.0 treats an initial value as it does a statement. */
export function initialValue(frame: Frame, whole: Expression): string {
  return valueBetween(frame, frame.module.rules.movesIncrementsInInitialisers ? movedIncrements(whole) : [], whole);
}

/** The argument of an inline function does every `i++` last. */
export function heldValue(frame: Frame, whole: Expression): string {
  const postfixes = movedIncrements(whole).filter(({ postfix }) => postfix);
  return frame.hold(valueBetween(frame, postfixes, whole));
}
