/** Gives every variable its address and finds every function, in the program or in the library. */
import { SPACE } from "../../bios/teletype.ts";
import type { DialectRules } from "../program/dialect.ts";
import { DATA, LIBRARY_VARIABLES } from "../runtime/layout.ts";
import type { MemoryModel } from "../runtime/model.ts";
import { linear, widen } from "../runtime/pointers.ts";
import { writeScalar } from "../runtime/scalars.ts";
import type { Image } from "../runtime/start-up.ts";
import { BYTE_REGISTERS, SEGMENT_REGISTERS, WORD_REGISTERS } from "./assembly/instruction.ts";
import type { Entity, Initial } from "./ast.ts";
import type { Place, Reporter } from "./diagnostics.ts";
import { lackedCall } from "./later-source.ts";
import { type BoundFunction, libraryFunction } from "./prototypes.ts";
import { LIBRARY_GAP, type Placement, place } from "./segments.ts";
import { bitsOf, isScalar, sizeOf } from "./types.ts";

/** What a program is built for. */
export interface Target {
  readonly model: MemoryModel;
  readonly rules: DialectRules;
  /** Whether arrays have the guard bytes of checked mode on either side. */
  readonly guardsArrays: boolean;
  /** How much of the PC's 640 KB is to count as taken by other things than variables; see `real-size.ts`. */
  readonly reservedBytes: number;
}

export interface Linked extends Target {
  /** The far pointer to each variable and function. A function's offset is its number, counted from 1. */
  pointers: Map<Entity, number>;
  variables: Entity[];
  functions: Entity[];
  library: Map<Entity, BoundFunction>;
  /** `_AX` and its kin, each with its name in assembly. */
  pseudoRegisters: Map<Entity, string>;
  main: Entity;
  image: Image;
  heaps: Placement["heaps"];
  /** The initial values that are not plain numbers, with linear addresses as their offsets. Code must store them. */
  computed: Initial[];
}

const PSEUDO_REGISTERS: ReadonlyMap<string, string> = new Map(
  [...WORD_REGISTERS, ...BYTE_REGISTERS, ...SEGMENT_REGISTERS, "flags"].map((name) => [`_${name.toUpperCase()}`, name]),
);

function imageOf({ pointers, end, gap }: Placement): Pick<Linked, "image" | "computed"> {
  const bytes = new Uint8Array(end - DATA);
  // With graphics.h, what lies there is mostly messages. So a stray read finds text, not zeros.
  if (gap !== undefined) bytes.fill(SPACE, gap - DATA, gap - DATA + LIBRARY_GAP);
  const view = new DataView(bytes.buffer);
  const computed: Initial[] = [];
  for (const [entity, pointer] of pointers) {
    const address = linear(pointer);
    bytes.set(entity.bytes ?? [], address - DATA);
    for (const { offset, bits, value } of entity.initial ?? []) {
      if (value.kind === "number" && !bits && isScalar(value.type)) {
        writeScalar(view, address - DATA + offset, bitsOf(value.type), value.value);
      } else computed.push({ offset: address + offset, bits, value });
    }
  }
  const variables = Array.from(pointers, ([{ type, defined }, pointer]) => ({
    pointer,
    size: sizeOf(type),
    isArray: type.kind === "array" && defined,
  }));
  return { image: { bytes, variables }, computed };
}

type Found = Pick<Linked, "pointers" | "library" | "pseudoRegisters">;

/** Looks for what the program uses and does not define. */
function findInLibrary(entity: Entity, use: Place, found: Found, model: MemoryModel, reporter: Reporter): void {
  const { name } = entity;
  if (entity.type.kind === "function") {
    const bound = libraryFunction(name, model);
    if (bound) found.library.set(entity, bound);
    else reporter.error(use, name.includes("::") ? "undefinedMember" : (lackedCall(name) ?? "noFunction"), name);
    return;
  }
  const address = LIBRARY_VARIABLES.get(name);
  const register = PSEUDO_REGISTERS.get(name);
  if (address) found.pointers.set(entity, widen(address - DATA));
  else if (!register) reporter.error(use, "noVariable", name);
  else if (entity.addressTaken) reporter.error(use, "notLvalue", "&");
  else found.pseudoRegisters.set(entity, register);
}

export function link(
  entities: readonly Entity[],
  start: Place,
  reporter: Reporter,
  target: Target,
): Linked | undefined {
  const found: Found = { pointers: new Map(), library: new Map(), pseudoRegisters: new Map() };
  for (const entity of entities) {
    if (!entity.defined && entity.firstUse) findInLibrary(entity, entity.firstUse, found, target.model, reporter);
  }
  const functions = entities.filter(({ type, defined, firstUse }) => type.kind === "function" && (defined || firstUse));
  const variables = entities.filter(({ type, defined }) => type.kind !== "function" && defined);
  const placement = place(variables, target, reporter);
  const main = functions.find(({ name, defined }) => name === "main" && defined);
  if (!main) reporter.error(start, "noMain");
  if (!main || reporter.errors > 0) return undefined;
  for (const [at, entity] of functions.entries()) found.pointers.set(entity, widen(at + 1));
  for (const [entity, pointer] of placement.pointers) found.pointers.set(entity, pointer);
  return { ...target, ...found, variables, functions, main, heaps: placement.heaps, ...imageOf(placement) };
}
