/**
 * Pointers that a function uses and never sets, as in `char *name; gets(name);`. On a PC such a pointer holds what
 * was on the stack, which mostly leads to free memory, so the program works. Here each is given free memory of its own.
 */
import { childrenOf, type Entity, type Expression, type Statement } from "../ast.ts";
import { contains, expressionsOf, isAssembly } from "./shapes.ts";

/** In the data segment, between where the heap and the stack of most programs reach. */
const FIRST_PLACE = 0xc000;
const PLACE_BYTES = 0x200;
const PLACES = 16;

function assigns(expression: Expression, entity: Entity): boolean {
  const target = expression.kind === "assign" ? expression.target : undefined;
  if (target?.kind === "variable" && target.entity === entity) return true;
  return childrenOf(expression).some((child) => assigns(child, entity));
}

function mayBeSet(entity: Entity, body: Statement): boolean {
  const sets = (statement: Statement): boolean => {
    if (statement.kind === "initialise" && statement.entity === entity) return true;
    return isAssembly(statement) || expressionsOf(statement).some((each) => assigns(each, entity));
  };
  return entity.addressTaken || contains(body, sets);
}

function isNearDataPointer({ type }: Entity): boolean {
  return type.kind === "pointer" && type.distance === "near" && type.to.kind !== "function";
}

/** Where each of a function's wild pointers leads. */
export function wildPointers(locals: readonly Entity[], body: Statement): Map<Entity, number> {
  const wild = locals.filter((each) => isNearDataPointer(each) && each.uses > 0 && !mayBeSet(each, body));
  return new Map(wild.map((entity, at) => [entity, FIRST_PLACE - PLACE_BYTES * (at % PLACES)]));
}
