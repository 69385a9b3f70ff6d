/** Which names can be seen from a place in a function. */

import type { Place } from "../diagnostics.ts";
import type { Enclosing, WrittenBlock } from "../symbols/context.ts";
import type { Meaning, Scope } from "../symbols/scope.ts";
import type { Entity } from "../tree/ast.ts";

export interface OpenBlock extends WrittenBlock {
  /** Those of its names that have been declared by then. */
  readonly names: ReadonlyMap<string, Meaning>;
}

function holds({ first, last }: WrittenBlock, { source, line, offset }: Place): boolean {
  return first.source === source && first.line <= line && offset <= last.offset;
}

/** The blocks around a place, the innermost first. The last is the function's own, which has its parameters too. */
export function blocksAround(inside: Enclosing | undefined, place: Place): OpenBlock[] {
  const all = inside?.blocks ?? [];
  const innermost = all.find((block) => holds(block, place)) ?? all.at(-1);
  const isDeclared = ({ token }: Meaning): boolean => token.source !== place.source || token.line <= place.line;
  const isAround = (scope: Scope): boolean => innermost?.scope.nearest((each) => each === scope) !== undefined;
  return all
    .filter(({ scope }) => isAround(scope))
    .map((block) => ({ ...block, names: new Map([...block.scope.names].filter(([, name]) => isDeclared(name))) }));
}

/** A member of an anonymous union stands for the whole union. */
export function variablesIn({ names }: OpenBlock): Entity[] {
  return [...names.values()].flatMap((meaning) => {
    if (meaning.kind === "field") return meaning.variable ?? [];
    return meaning.kind === "object" && meaning.type.kind !== "function" ? meaning.entity : [];
  });
}
