/** What a function does before its first line. */
import { PARAGRAPH } from "../../runtime/layout.ts";
import type { Block, FunctionCode, Local, Statement, Value } from "../form/code.ts";
import { linkageBytes } from "../form/frames.ts";
import * as make from "../form/make.ts";
import { totalStackSize } from "../form/value-types.ts";
import { hasValue, someStatement } from "../form/walk.ts";
import type { PassContext } from "./context.ts";

/** The registers that a function with assembly keeps for its caller. */
const KEPT = ["bp", "si", "di"];

/** Tells checked mode which objects lie in the frame. */
function claimFrame({ parameters, passed, locals }: FunctionCode): Block {
  const claim = ({ offset, type, isArray }: Local): Statement =>
    make.perform(isArray ? "bounds.ownGuarded" : "bounds.own", make.inFrame(offset), make.number(type.size));
  const release = make.perform("bounds.release", make.SP, make.inFrame(totalStackSize(passed)));
  return [release, ...parameters.map(claim), ...locals.map(claim)];
}

function takeArguments({ parameters, passed }: FunctionCode): Block {
  return parameters.map((parameter, at) => {
    const { type } = parameter;
    return make.store(make.read(parameter, type), make.convert(make.argument(at, passed[at]), type));
  });
}

/** What C and assembly agree on: BP points into the frame, and BP, SI and DI are kept for the caller. */
function withRegistersKept(code: FunctionCode, { linked: { model } }: PassContext): FunctionCode {
  const saves = KEPT.map((name) => make.store(make.machine(`callers_${name}`), make.register(name)));
  const restores = KEPT.map((name) => make.store(make.register(name), make.machine(`callers_${name}`)));
  const base = make.inFrame(-linkageBytes(model) - PARAGRAPH * model.stackSegment);
  const prologue = [...code.prologue, make.noteStackPointer(), ...saves, make.store(make.register("bp"), base)];
  return { ...code, prologue, epilogue: restores };
}

export function addPrologue(code: FunctionCode, context: PassContext): FunctionCode {
  const prologue = [
    ...(code.isHidden ? [] : [make.noteSite(code.at)]),
    make.checkStack(),
    ...(context.linked.isChecked ? claimFrame(code) : []),
    ...takeArguments(code),
  ];
  return code.hasAssembly ? withRegistersKept({ ...code, prologue }, context) : { ...code, prologue };
}

function mayReachDevice(value: Value): boolean {
  if (value.kind === "runtime") return value.name.startsWith("far.");
  return value.kind === "memory" && (value.view === "device" || value.view === "likely plain");
}

/** Reading a device may let an interrupt in, whose handler must know where the stack is free. */
export function noteStackForDevices(code: FunctionCode): FunctionCode {
  if (!someStatement(code.body, (statement) => hasValue(statement, mayReachDevice))) return code;
  return { ...code, prologue: [...code.prologue, make.noteStackPointer()] };
}
