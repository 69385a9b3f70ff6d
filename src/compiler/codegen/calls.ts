/**
 * JavaScript for calls. When the arguments are what the function expects, they are handed over directly. Otherwise
 * they are laid on the stack, and the function makes of those words what it can.
 */
import type { Entity, ExpressionOf, FunctionDefinition } from "../ast.ts";
import type { BoundFunction } from "../prototypes.ts";
import { stackSize, type Type } from "../types.ts";
import { type Argument, calleeFrame, evaluate, passAs, push, stackArguments } from "./arguments.ts";
import { type Frame, inFrame } from "./frame.ts";
import { libraryCall } from "./library-calls.ts";
import { inPlainMemory } from "./locations.ts";
import { pointerCall } from "./pointer-calls.ts";
import { bare, converted, plus, representation, wrapped } from "./values.ts";

type Call = ExpressionOf<"call">;

/** A call that is ready to be made. */
export interface Invocation {
  readonly code: string;
  /** Code for the call's value, given code for what the JavaScript function has returned. */
  result(returned: string): string;
}

function sameWords(a: Type, b: Type): boolean {
  const kinds = [a.kind, b.kind];
  if (kinds.includes("struct") || kinds.includes("real")) return representation(a) === representation(b);
  return stackSize(a) === stackSize(b);
}

function takesDirectly({ type, passed }: FunctionDefinition, args: readonly Argument[]): boolean {
  return !type.variadic && args.length === passed.length && args.every((each, at) => sameWords(each.type, passed[at]));
}

function ownCall(frame: Frame, entity: Entity, args: readonly Argument[], { signature, token }: Call): Invocation {
  const { definition } = entity;
  if (!definition) throw new Error("The linker let through a function that has no body.");
  const number = frame.module.numberOf(entity);
  const isAsDeclared = representation(definition.type.returns) === representation(signature.returns);
  const result = (returned: string): string => (isAsDeclared ? returned : wrapped(returned, signature.returns));
  // Any other function notes its own site as it starts.
  if (entity.hidden) frame.noteSite(token);
  if (!takesDirectly(definition, args)) {
    frame.module.calledFromStack.add(entity);
    return { code: `fromStack${number}(${bare(push(frame, args))})`, result };
  }
  const values = args.map(({ code, type }, at) => converted(code, type, definition.passed[at]));
  const callWith = (given: string[]): string =>
    `function${number}(${[calleeFrame(definition.passed), ...given].map(bare).join(", ")})`;
  const entersLibrary = frame.module.traced && !frame.hidden && entity.hidden;
  if (!entersLibrary) return { code: callWith(values), result };
  const held = values.map((value) => frame.hold(value));
  frame.out.line(`hooks.enterLibrary(${number}, [${held.join(", ")}]);`);
  return { code: callWith(held), result: (returned) => result(`hooks.leaveLibrary(${returned})`) };
}

/** Without a prototype, an integer parameter gets a word of a real's bits: `abs(-7.5)` is 0. */
function asReceived(frame: Frame, { signature }: Call, bound: BoundFunction, given: Argument[]): Argument[] {
  const types = bound.parameters.map(({ type }) => type);
  const isMisread = given.some(({ type }, at) => type.kind === "real" && types.at(at)?.kind === "integer");
  if (signature.parameters || bound.variadic || !isMisread) return given;
  const promoted = given.map((each) => passAs(each, undefined));
  const first = push(frame, promoted);
  return stackArguments(frame, types, (offset) => plus(first, offset));
}

function invocation(frame: Frame, call: Call): Invocation {
  const { module } = frame;
  const { callee, signature, token } = call;
  const { returns, parameters = [] } = signature;
  const pass = (args: Argument[]): Argument[] => args.map((each, at) => passAs(each, parameters[at]));
  if (callee.kind !== "variable" || callee.type.kind !== "function") {
    // The pointer is worked out last.
    const [pointer, ...args] = evaluate(frame, [callee, ...call.args]);
    frame.noteSite(token);
    return pointerCall(frame, pointer.code, pass(args), returns);
  }
  const given = evaluate(frame, call.args);
  const bound = module.linked.library.get(callee.entity);
  if (!bound) return ownCall(frame, callee.entity, pass(given), call);
  if (bound.name === "delay" && call.args.length > 0) module.delays.push(call.args[0]);
  const rest = push(frame, bound.variadic ? pass(given).slice(bound.parameters.length) : []);
  frame.noteSite(token);
  return libraryCall(frame, callee.entity, bound, { given: asReceived(frame, call, bound, given), rest, returns });
}

export function callEffect(frame: Frame, call: Call): void {
  const { code, result } = invocation(frame, call);
  frame.out.line(`${frame.module.traced ? bare(result(code)) : code};`);
}

/** A struct that is returned lies in a frame that is gone, so it is copied at once. */
export function callValue(frame: Frame, call: Call): string {
  const { returns } = call.signature;
  const { code, result } = invocation(frame, call);
  if (returns.kind !== "struct") return frame.hold(result(code));
  const copy = inPlainMemory(frame, inFrame(frame.reserve(returns.size)), returns);
  copy.store(result(code));
  return copy.load;
}
