/** Makes a function tell a probe of its start, its lines and its end, through `hooks`. Calls do so in `calls.ts`. */
import type { Block, FunctionCode, Local, Statement, Value } from "../form/code.ts";
import { FRAME, list, literal, number, perform, read, site } from "../form/make.ts";
import { replaceStatements } from "../form/walk.ts";
import type { PassContext } from "./context.ts";

function valueIn(local: Local): Value {
  return read(local, local.type);
}

/** The instruction `int` is told as a call is. */
function withProbes(statement: Statement): Block {
  if (statement.kind === "line" && statement.stops) return [statement, perform("hooks.line", site(statement.at))];
  const value = statement.kind === "evaluate" ? statement.value : undefined;
  if (value?.kind !== "runtime" || value.name !== "bus.interrupt") return [statement];
  return [perform("hooks.interrupt", ...value.args), statement, perform("hooks.result", number(0), literal(false))];
}

export function addProbes(code: FunctionCode, { isTraced, functionNumber }: PassContext): FunctionCode {
  if (!isTraced || code.isHidden) return code;
  const { parameters, locals } = code;
  const registers: Value[] = [];
  for (const local of [...parameters, ...locals]) {
    if (local.register !== undefined) registers[local.register] = valueIn(local);
  }
  const self = number(functionNumber);
  const enter = perform("hooks.enter", self, FRAME, list(registers, true), list(parameters.map(valueIn)));
  const body = replaceStatements(code.body, withProbes);
  const epilogue = [...code.epilogue, perform("hooks.leave", site(code.closingBrace))];
  return { ...code, prologue: [...code.prologue, enter], body, epilogue };
}
