/** Gives every variable its address and finds every function, in the program or in the library. */

import { LIBRARY_VARIABLES, PROGRAM_DATA, STACK_TOP } from "../runtime/layout.ts";
import { writeScalar } from "../runtime/scalars.ts";
import type { Entity, Initial } from "./ast.ts";
import type { Place, Reporter } from "./diagnostics.ts";
import { type BoundFunction, libraryFunction } from "./prototypes.ts";
import { bitsOf, isScalar, sizeOf } from "./types.ts";

export interface Linked {
  /** A variable's offset in the data segment, or a function's number, which is what a pointer to it holds. */
  addresses: Map<Entity, number>;
  variables: Entity[];
  functions: Entity[];
  library: Map<Entity, BoundFunction>;
  main: Entity;
  /** The data segment up to the heap, as the program finds it. */
  data: Uint8Array;
  /** The initial values that are not plain numbers, at their offsets in the data segment. Code must store them. */
  computed: Initial[];
}

const LEAST_STACK = 512;
const BUCKETS = 1024;

function imageOf(variables: Entity[], addresses: Map<Entity, number>, size: number): Pick<Linked, "data" | "computed"> {
  const data = new Uint8Array(size);
  const view = new DataView(data.buffer);
  const computed: Initial[] = [];
  for (const entity of variables) {
    const address = addresses.get(entity) ?? 0;
    data.set(entity.bytes ?? [], address);
    for (const { offset, bits, value } of entity.initial ?? []) {
      if (value.kind === "number" && !bits && isScalar(value.type))
        writeScalar(view, address + offset, bitsOf(value.type), value.value);
      else computed.push({ offset: address + offset, bits, value });
    }
  }
  return { data, computed };
}

function bucketOf(name: string): number {
  return (name.charCodeAt(0) + 4 * name.charCodeAt(name.length - 1) + 32 * name.length) % BUCKETS;
}

/**
 * Which neighbour an overrun reaches is as in Turbo C. Variables with initial values come first, then strings. Then,
 * file by file, come the static locals, and the globals in the order of a hash of their names.
 */
function rank({ name, initial, bytes, origin }: Entity): number {
  if (initial || !origin) return bytes ? -1 : -2;
  return origin.unit * (BUCKETS + 1) + (origin.isLocal ? 0 : 1 + bucketOf(name));
}

export function link(entities: readonly Entity[], start: Place, reporter: Reporter): Linked | undefined {
  const addresses = new Map<Entity, number>();
  const library = new Map<Entity, BoundFunction>();
  const functions = entities.filter(({ type, defined, firstUse }) => type.kind === "function" && (defined || firstUse));
  for (const [at, entity] of functions.entries()) addresses.set(entity, at + 1);
  for (const entity of entities) {
    const { name, type, defined, firstUse } = entity;
    if (defined || !firstUse) continue;
    const [bound, address] =
      type.kind === "function" ? [libraryFunction(name)] : [undefined, LIBRARY_VARIABLES.get(name)];
    if (bound) library.set(entity, bound);
    else if (address) addresses.set(entity, address);
    else reporter.error(firstUse, type.kind === "function" ? "noFunction" : "noVariable", name);
  }
  const variables = entities.filter(({ type, defined }) => type.kind !== "function" && defined);
  let end = PROGRAM_DATA;
  for (const entity of variables.toSorted((a, b) => rank(a) - rank(b))) {
    addresses.set(entity, end);
    end += sizeOf(entity.type);
    if (end <= STACK_TOP - LEAST_STACK) continue;
    reporter.error(entity.token, "dataTooLarge");
    break;
  }
  const main = functions.find(({ name, defined }) => name === "main" && defined);
  if (!main) reporter.error(start, "noMain");
  if (!main || reporter.errors > 0) return undefined;
  return { addresses, variables, functions, library, main, ...imageOf(variables, addresses, end) };
}
