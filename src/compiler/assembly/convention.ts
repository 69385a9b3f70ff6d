/** What C and assembly agree on: BP points into the frame, BP, SI and DI are kept for the caller, and DX:AX is the result. */

import { PARAGRAPH } from "../../runtime/layout.ts";
import type { Entity } from "../ast.ts";
import { type Frame, inFrame } from "../codegen/frame.ts";
import { registerLocation } from "../codegen/locations.ts";
import { bare, wrapped } from "../codegen/values.ts";
import { type FunctionType, sizeOf, type Type } from "../types.ts";

const KEPT = ["bp", "si", "di"];

function comesInRegisters({ kind }: Type): boolean {
  return kind === "integer" || kind === "pointer";
}

/** Writes the body of a function that has assembly in it. `write` is given what it returns when it does not say. */
export function withRegisters(frame: Frame, returns: Type, write: (leftOver: string) => void): void {
  const { out, module } = frame;
  const leftOver = comesInRegisters(returns) ? bare(wrapped("(cpu.dx << 16 | cpu.ax)", returns)) : "0";
  out.line("run.sp = sp;");
  for (const name of KEPT) out.line(`const callers_${name} = cpu.${name};`);
  registerLocation(frame, "bp").store(inFrame(-frame.linkageBytes - PARAGRAPH * module.model.stackSegment));
  out.block("try", () => write(leftOver));
  out.block("finally", () => {
    for (const name of KEPT) out.line(`cpu.${name} = callers_${name};`);
  });
}

function signatureOf(entity: Entity | undefined): FunctionType | undefined {
  const type = entity?.type.kind === "pointer" ? entity.type.to : entity?.type;
  return type?.kind === "function" ? type : undefined;
}

/** The `call` instruction, of a function or through a variable. The arguments are what the program has pushed. */
export function writeCall(frame: Frame, pointer: string, through: Entity | undefined): void {
  const signature = signatureOf(through);
  const result = frame.hold(`run.invoke(${bare(pointer)}, sp)`);
  if (!signature || comesInRegisters(signature.returns)) registerLocation(frame, "ax").store(result);
  if (signature && sizeOf(signature.returns) === 4) registerLocation(frame, "dx").store(`(${result} >>> 16)`);
}
