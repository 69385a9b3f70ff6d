/**
 * What a local holds before the program sets it. On a PC that is whatever was left on the stack: mostly addresses, which
 * as numbers are some hundreds or thousands, and seldom 0. Programs lean on that without knowing, as in
 * `int choice; while (choice != 0) …`. Here the leftovers are the same on every run.
 */
import { DATA, STATIC_TEXT } from "../../runtime/layout.ts";
import { childrenOf, type Entity, type Expression, type Statement } from "../ast.ts";
import { contains, expressionsOf, isAssembly, statementsIn } from "./shapes.ts";

/** Free memory in the data segment, between where the heap and the stack of most programs reach. */
const FIRST_PLACE = 0xc000;
const PLACE_BYTES = 0x200;
/**
 * As a coordinate such a number is off the screen. As an address, in `scanf("%d", n)` without its &, it leads into a
 * buffer of the library's, where it spoils nothing.
 */
const FIRST_NUMBER = STATIC_TEXT - DATA;
const NUMBER_STEP = 20;
/** Control codes that no menu asks for. */
const FIRST_CHARACTER = 14;
const DIFFERENT_VALUES = 12;

/** How a function's statements change its variables. */
interface Changes {
  /** Those that need no leftover. */
  readonly initialised: Set<Entity>;
  /** Given a value that does not depend on the old one. */
  readonly assigned: Set<Entity>;
  /** As by `sum += n`, `sum = sum + n` and `count++`. */
  readonly accumulated: Set<Entity>;
}

function reads(expression: Expression, entity: Entity): boolean {
  if (expression.kind === "variable") return expression.entity === entity;
  return childrenOf(expression).some((child) => reads(child, entity));
}

/** A driver or a mode that is not set is taken for 0, with which the graphics start. Most other numbers hang a PC. */
function givenToInitgraph(expression: Expression): Entity[] {
  if (expression.kind !== "call") return [];
  const { callee, args } = expression;
  if (callee.kind !== "variable" || callee.entity.name !== "initgraph") return [];
  return args
    .flatMap((each) => [each, ...childrenOf(each)])
    .flatMap((each) => (each.kind === "address" ? each.entity : []));
}

function noteChanges(expression: Expression, changes: Changes): void {
  for (const entity of givenToInitgraph(expression)) changes.initialised.add(entity);
  if ((expression.kind === "assign" || expression.kind === "update") && expression.target.kind === "variable") {
    const { entity } = expression.target;
    if (expression.kind === "update" || reads(expression.value, entity)) changes.accumulated.add(entity);
    else changes.assigned.add(entity);
  }
  for (const child of childrenOf(expression)) noteChanges(child, changes);
}

function changesIn(body: Statement): Changes {
  const changes: Changes = { initialised: new Set(), assigned: new Set(), accumulated: new Set() };
  for (const statement of statementsIn(body)) {
    if (statement.kind === "initialise") changes.initialised.add(statement.entity);
    for (const expression of expressionsOf(statement)) noteChanges(expression, changes);
  }
  return changes;
}

function leftover(entity: Entity, number: number, { assigned, accumulated }: Changes): number {
  const { type } = entity;
  const mayBeSet = entity.addressTaken || assigned.has(entity);
  if (type.kind === "pointer") {
    // `char *name; gets(name);` mostly works on a PC, so such a pointer is given free memory of its own.
    const isWild = !mayBeSet && type.distance === "near" && type.to.kind !== "function";
    return isWild ? FIRST_PLACE - PLACE_BYTES * number : 0;
  }
  // A sum or a count that is never set gets the 0 that its author must have had.
  const isTotal = !mayBeSet && accumulated.has(entity);
  if (type.kind !== "integer" || type.variety === "bool" || isTotal) return 0;
  return type.size === 1 ? FIRST_CHARACTER + number : FIRST_NUMBER + NUMBER_STEP * number;
}

/** The first values of those of a function's locals that the program has declared without one. */
export function leftovers(locals: readonly Entity[], body: Statement): Map<Entity, number> {
  if (locals.length === 0) return new Map();
  // Assembly may set any variable.
  if (contains(body, isAssembly)) return new Map();
  const changes = changesIn(body);
  const unset = locals.filter((each) => each.name !== "" && each.uses > 0 && !changes.initialised.has(each));
  const pointers = unset.filter(({ type }) => type.kind === "pointer");
  const others = unset.filter(({ type }) => type.kind !== "pointer");
  const values = new Map<Entity, number>();
  for (const group of [pointers, others]) {
    for (const [at, entity] of group.entries()) values.set(entity, leftover(entity, at % DIFFERENT_VALUES, changes));
  }
  return values;
}
