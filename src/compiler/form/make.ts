/** Makes pieces of the form. */
import type { Place } from "../diagnostics.ts";
import type { Bits, Block, FunctionCode, Statement, Value, Variable, View } from "./code.ts";
import { BOOLEAN, FAR, HOST, INT32, type ValueType, VOID } from "./value-types.ts";

export function number(value: number, type: ValueType = HOST): Value {
  return { kind: "number", value, type };
}

export function machine(name: string, type: ValueType = HOST): Value {
  return { kind: "machine", name, type };
}

/** Linear addresses: see `frames.ts`. */
export const FRAME: Value = machine("frame");
export const SP: Value = machine("sp");

/** The value that a function has been handed. */
export function argument(at: number, type: ValueType): Value {
  return machine(`arg${at}`, type);
}

export function temporary(type: ValueType): Value {
  return { kind: "temporary", type };
}

export function read(variable: Variable, type: ValueType): Value {
  return { kind: "variable", variable, type };
}

export function memory(view: View, address: Value, type: ValueType, bits?: Bits): Value {
  return { kind: "memory", view, address, bits, type };
}

export function register(name: string, type: ValueType = HOST): Value {
  return { kind: "register", name, type };
}

export function convert(operand: Value, type: ValueType): Value {
  return { kind: "convert", operand, type };
}

export function binary(operator: string, left: Value, right: Value | number, type: ValueType = HOST): Value {
  return { kind: "binary", operator, left, right: typeof right === "number" ? number(right) : right, type };
}

export function not(operand: Value): Value {
  return { kind: "unary", operator: "!", operand, type: BOOLEAN };
}

export function runtime(name: string, args: readonly Value[] = [], type: ValueType = HOST): Value {
  return { kind: "runtime", name, args, type };
}

export function site(at: Place): Value {
  return { kind: "site", at, type: HOST };
}

export function literal(value: string | boolean): Value {
  return { kind: "literal", value, type: HOST };
}

export function list(items: readonly Value[], isLazy = false): Value {
  return { kind: "list", items, isLazy, type: HOST };
}

/** A linear address, so many bytes further on. */
export function plus(address: Value, bytes: number): Value {
  if (bytes === 0) return address;
  return address.kind === "number" ? number(address.value + bytes) : binary("+", address, bytes);
}

/** The linear address of a place in the frame. As a 32-bit sum, it spares the host a check that it is an integer. */
export function inFrame(offset: number): Value {
  return offset === 0 ? FRAME : binary("+", FRAME, offset, INT32);
}

export function farAddress(variable: Variable): Value {
  return { kind: "address", variable, type: FAR };
}

/** The linear address of a place within a variable. */
export function placeIn(variable: Variable, offset: number): Value {
  return plus({ kind: "unary", operator: "linear", operand: farAddress(variable), type: HOST }, offset);
}

export function store(target: Value, value: Value): Statement {
  return { kind: "store", target, value };
}

export function evaluate(value: Value): Statement {
  return { kind: "evaluate", value };
}

/** Calls a function of the run-time for its effect. */
export function perform(name: string, ...args: Value[]): Statement {
  return evaluate(runtime(name, args));
}

export function when(test: Value, yes: Block): Statement {
  return { kind: "if", test, yes, no: [] };
}

export function returning(value: Value): Statement {
  return { kind: "return", value };
}

/** Tells the run-time where the program is, which is where a fault in the library is blamed. */
export function noteSite(at: Place): Statement {
  return store(machine("run.at"), site(at));
}

/** Tells the run-time where the stack is free, before the library or a device has the turn. */
export function noteStackPointer(address: Value = SP): Statement {
  return store(machine("run.sp"), address);
}

export function checkStack(): Statement {
  return when(binary("<", SP, machine("run.stackLimit"), BOOLEAN), [perform("run.stackOverflow")]);
}

/** A function that the compiler has made, which has no variables. */
export function hiddenFunction(name: string, at: Place, frameSize: number, body: Block): FunctionCode {
  return {
    name,
    at,
    closingBrace: at,
    isHidden: true,
    hasAssembly: false,
    parameters: [],
    passed: [],
    isVariadic: false,
    returns: VOID,
    locals: [],
    frameSize,
    lastLabel: 0,
    prologue: [],
    body,
    epilogue: [],
    hasLandings: false,
  };
}
