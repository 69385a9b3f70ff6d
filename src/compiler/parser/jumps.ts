/** The grammar of labels and jumps. A jump destroys the objects of the blocks that it leaves. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { copyFrom } from "../meaning/construction.ts";
import { constantOf, convert, variable } from "../meaning/conversions.ts";
import { destructorCalls, unwind } from "../meaning/destruction.ts";
import { assignable } from "../meaning/implicit.ts";
import { endFullExpression } from "../meaning/temporaries.ts";
import { classOf } from "../symbols/classes.ts";
import type { Live } from "../symbols/context.ts";
import type { Expression, Label, Statement } from "../tree/ast.ts";
import { block } from "../tree/build.ts";
import { VOID } from "../types.ts";
import { assignment, expression } from "./expressions.ts";
import type { Parser } from "./parser.ts";
import { enclosingOf } from "./statements.ts";

export function atLabel(p: Parser): boolean {
  return p.at("case") || p.at("default") || (p.isName() && p.peek(1).text === ":");
}

export function namedLabel(p: Parser, token: Token = p.name()): Label {
  const { labels } = enclosingOf(p);
  const found = labels.get(token.text) ?? { token, placed: false };
  labels.set(token.text, found);
  p.listener?.label(token, found, p.at(":"));
  return found;
}

/** Each `case` ends the objects of the one before. It cannot end those of a block around its own. */
function caseLabel(p: Parser, atBlockStart: Live | undefined): Label {
  const token = p.next();
  const enclosing = enclosingOf(p);
  const around = enclosing.breakables.findLast((each) => each.cases);
  if (!around?.cases) fail(token, "misplaced", token.text);
  const { type, labels } = around.cases;
  const value = token.text === "case" ? constantOf(p, convert(p, assignment(p), type)) : undefined;
  if (labels.has(value)) fail(token, "duplicateCase");
  if (atBlockStart !== around.live) p.reporter.error(token, "skipsObject", token.text);
  enclosing.live = atBlockStart;
  const found = { token, placed: false, value };
  labels.set(value, found);
  return found;
}

/** label = ( name | "case" constant | "default" ) ":" */
export function label(p: Parser, atBlockStart: Live | undefined): Statement[] {
  const { token } = p;
  const enclosing = enclosingOf(p);
  const { live } = enclosing;
  const found = p.isName() ? namedLabel(p) : caseLabel(p, atBlockStart);
  if (found.placed) fail(token, "redefined", token.text);
  found.placed = true;
  enclosing.liveAtLabels.set(found, enclosing.live);
  p.expect(":");
  return [...unwind(live, enclosing.live, token), { kind: "label", token, label: found }];
}

/** goto = "goto" name ";" */
export function gotoStatement(p: Parser, token: Token): Statement {
  const { jumps, live } = enclosingOf(p);
  const statements: Statement[] = [];
  jumps.push({ token, label: namedLabel(p), live, statements });
  p.expect(";");
  return block(token, statements);
}

/** leaving = ( "break" | "continue" ) ";" */
export function leavingStatement(p: Parser, token: Token, kind: "break" | "continue"): Statement {
  const { breakables, live } = enclosingOf(p);
  const target = breakables.findLast(({ cases }) => kind === "break" || !cases) ?? fail(token, "misplaced", kind);
  p.expect(";");
  const ends = unwind(live, target.live, token);
  return ends.length === 0 ? { kind, token } : block(token, [...ends, { kind, token }]);
}

function returned(p: Parser, given: Expression, token: Token): Expression {
  const { returns, result } = enclosingOf(p);
  const type = classOf(returns);
  if (result && type) return convert(p, copyFrom(p, type, given)(variable(result, token)), VOID);
  if (returns.kind !== "void") return assignable(p, given, returns);
  if (given.type.kind !== "void") p.reporter.warn(token, "voidReturn");
  return convert(p, given, VOID);
}

/** return = "return" [ expression ] ";". The value is worked out before anything is destroyed. */
export function returnStatement(p: Parser, token: Token): Statement {
  const { live } = enclosingOf(p);
  const value = p.at(";") ? undefined : returned(p, expression(p), token);
  p.expect(";");
  if (!value)
    return live
      ? block(token, [...unwind(live, undefined, token), { kind: "return", token }])
      : { kind: "return", token };
  p.pending.unshift(...destructorCalls(live, undefined).reverse());
  return { kind: "return", token, value: endFullExpression(p, value) };
}
