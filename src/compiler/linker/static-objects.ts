/**
 * The static objects of C++. As in Cfront, `main` begins by calling a function that builds them, in the order of their
 * definitions, and that leaves their destruction to `atexit`. The library's come first and go last.
 */
import type { MemoryModel } from "../../runtime/model.ts";
import type { Place } from "../diagnostics.ts";
import type { Block, FunctionCode, Global, GlobalData, GlobalFunction, Statement, Value } from "../form/code.ts";
import { linkageBytes } from "../form/frames.ts";
import { evaluate, hiddenFunction, not, number, read, store, when } from "../form/make.ts";
import type { StaticWork } from "../form/object-file.ts";
import { FAR, INT8, INT16, NEAR, type ValueType, VOID } from "../form/value-types.ts";

/** A call's own step, and that of its function's name. */
const CALL_STEPS = 2;

export interface Startup {
  /** What it adds to the program. */
  readonly symbols: readonly Global[];
  readonly main: FunctionCode;
}

function newSymbol(name: string, at: Place): Omit<GlobalFunction, "kind" | "code"> {
  return { name, key: undefined, at, firstUse: at, addressTaken: false, isOptional: false, references: [] };
}

function call(callee: GlobalFunction, args: readonly Value[], type: ValueType): Statement {
  const parameters = args.map((argument) => argument.type);
  return evaluate({ kind: "call", callee: read(callee, VOID), parameters, args, at: callee.at, type });
}

export function startupFor(work: readonly StaticWork[], main: FunctionCode, model: MemoryModel): Startup {
  const { at } = main;
  const procedure = (name: string, body: Block): GlobalFunction => ({
    ...newSymbol(name, at),
    kind: "function",
    code: hiddenFunction(name, at, linkageBytes(model), body),
  });
  const ordered = work.toSorted((a, b) => Number(b.isFromLibrary) - Number(a.isFromLibrary));
  const before = ordered.flatMap((each) => each.before);
  const after = ordered.toReversed().flatMap((each) => each.after);
  const forExit: Global[] = [];
  if (after.length > 0) {
    const shutdown = { ...procedure("exit", after), addressTaken: true };
    const atexit: GlobalFunction = { ...newSymbol("atexit", at), kind: "function", key: "atexit()", code: undefined };
    const pointer: Value = { kind: "address", variable: shutdown, type: model.code === "far" ? FAR : NEAR };
    before.unshift(call(atexit, [pointer], INT16));
    forExit.push(shutdown, atexit);
  }
  // A program may call its own `main`.
  const isDone: GlobalData = {
    ...newSymbol("", at),
    kind: "data",
    isFar: false,
    contents: { size: 1, isArray: false, sort: "compiler's", isOnlyDefinition: true, bytes: [], relocations: [] },
  };
  const flag = read(isDone, INT8);
  const startup = procedure("startup", [when(not(flag), [store(flag, number(1)), ...before])]);
  const body: Block = [{ kind: "line", at, steps: CALL_STEPS, stops: true }, call(startup, [], VOID), ...main.body];
  return { symbols: [startup, ...forExit, isDone], main: { ...main, body } };
}
