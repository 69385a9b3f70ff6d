/**
 * `i++ + i++ + i++`, which textbooks of the time set as an exercise. In a statement or initialiser Turbo C does every
 * `++i` first and every `i++` last. In a call's arguments, and around `&&`, `||`, `?:` and `,`, it does each in turn.
 */
import { childrenOf, type Entity, type Expression, type ExpressionOf } from "../ast.ts";
import { type Frame, sequence } from "./context.ts";
import { value } from "./expressions.ts";

function unsequenced(expression: Expression, found: Expression[] = []): Expression[] {
  if (["call", "logical", "conditional", "comma"].includes(expression.kind)) return found;
  found.push(expression);
  for (const child of childrenOf(expression)) unsequenced(child, found);
  return found;
}

export function statementValue(frame: Frame, whole: Expression): string {
  const parts = unsequenced(whole);
  const mentions = new Map<Entity, number>();
  for (const part of parts)
    if (part.kind === "variable") mentions.set(part.entity, (mentions.get(part.entity) ?? 0) + 1);
  const moved = parts.filter((part): part is ExpressionOf<"update"> => {
    if (part === whole || part.kind !== "update" || !["++", "--"].includes(part.token.text)) return false;
    return part.target.kind === "variable" && (mentions.get(part.target.entity) ?? 0) > 1;
  });
  const [first, last] = [false, true].map((late) =>
    moved.filter(({ postfix }) => postfix === late).map((part) => value(frame, part)),
  );
  for (const part of moved) frame.known.set(part, value(frame, part.target));
  if (last.length === 0) return sequence(first, value(frame, whole));
  const result = frame.hold(value(frame, whole), first);
  return sequence([...first, ...last], result);
}
