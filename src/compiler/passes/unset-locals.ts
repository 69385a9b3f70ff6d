/**
 * What a local holds before the program sets it. On a PC that is whatever was left on the stack: mostly addresses, which
 * as numbers are some hundreds or thousands, and seldom 0. Programs lean on that without knowing, as in
 * `int choice; while (choice != 0) …`. Here the leftovers are the same on every run, and go by the declarations alone.
 */
import { DATA, OWN_STACK_SEGMENT, PARAGRAPH, STATIC_TEXT } from "../../runtime/layout.ts";
import type { FunctionCode } from "../form/code.ts";
import { number, read, store } from "../form/make.ts";
import { isScalar, NEAR, type ValueType } from "../form/value-types.ts";
import type { PassContext } from "./context.ts";

/** Free memory in the data segment, between where the heap and the stack of most programs reach. */
const FIRST_PLACE = 0xc000;
/** For a far pointer: the far end of the stack's own segment, which is free too where the stack is elsewhere. */
const FIRST_FAR_PLACE = OWN_STACK_SEGMENT * PARAGRAPH;
const PLACE_BYTES = 0x200;
/**
 * As a coordinate such a number is off the screen. As an address, which it becomes where a program forgets an &, it
 * leads into a buffer of the library's, where it spoils nothing.
 */
const FIRST_NUMBER = STATIC_TEXT - DATA;
const NUMBER_STEP = 20;
/** Control codes that no menu asks for. */
const FIRST_CHARACTER = 14;
const DIFFERENT_VALUES = 12;

/** `earlier` counts the function's locals of the same kind that are declared before it. */
function leftover({ kind, size }: ValueType, earlier: number, isChecked: boolean): number {
  const turn = earlier % DIFFERENT_VALUES;
  if (kind === "integer") return size === 1 ? FIRST_CHARACTER + turn : FIRST_NUMBER + NUMBER_STEP * turn;
  // Writing through a pointer that is not set mostly works on a PC. In checked mode it is to stop the program.
  if (kind !== "pointer" || isChecked) return 0;
  return size === NEAR.size ? FIRST_PLACE - PLACE_BYTES * turn : FIRST_FAR_PLACE + PLACE_BYTES * turn;
}

/** The library's and the compiler's own variables start as 0. */
export function fillUnsetLocals(code: FunctionCode, { linked }: PassContext): FunctionCode {
  const counts = new Map<string, number>();
  const stores = code.locals
    .filter(({ type }) => isScalar(type))
    .map((local) => {
      const { type, name } = local;
      const earlier = counts.get(type.kind) ?? 0;
      counts.set(type.kind, earlier + 1);
      const value = code.isHidden || name === "" ? 0 : leftover(type, earlier, linked.isChecked);
      return store(read(local, type), number(value, type));
    });
  return { ...code, prologue: [...code.prologue, ...stores] };
}
