/**
 * Long jumps. JavaScript cannot return twice from a call, so a jump comes back to a label put before the statement that
 * set its target. That statement then runs again, and this time the call gives the value of the jump.
 */
import type { Block, FunctionCode, Statement, Value } from "../form/code.ts";
import { machine, number, store } from "../form/make.ts";
import { hasValue, someStatement, withBlocks } from "../form/walk.ts";
import type { PassContext } from "./context.ts";

export function markLandings(code: FunctionCode, context: PassContext): FunctionCode {
  const returnsTwice = (value: Value): boolean =>
    value.kind === "variable" &&
    value.variable.kind === "function" &&
    context.librarySignature(value.variable)?.returnsTwice === true;
  const setsTarget = (statement: Statement): boolean => hasValue(statement, returnsTwice);
  if (!someStatement(code.body, setsTarget)) return code;

  let { lastLabel } = code;
  const mark = (block: Block): Block => {
    const marked: Statement[] = [];
    for (const statement of block) {
      if (setsTarget(statement)) {
        lastLabel++;
        const line = marked.findLastIndex(({ kind }) => kind === "line");
        const note = store(machine("run.longJumps.landing"), number(lastLabel));
        marked.splice(line, 0, { kind: "label", label: lastLabel }, note);
      }
      marked.push(withBlocks(statement, mark));
    }
    return marked;
  };
  const body = mark(code.body);
  return { ...code, body, lastLabel, hasLandings: true };
}
