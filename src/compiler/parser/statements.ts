/** The grammar of statements. */

import { fail, giveUp } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { convert, decay, promote } from "../meaning/conversions.ts";
import { unwind } from "../meaning/destruction.ts";
import { scalar } from "../meaning/operators.ts";
import { endFullExpression } from "../meaning/temporaries.ts";
import type { Breakable, Enclosing } from "../symbols/context.ts";
import { Scope } from "../symbols/scope.ts";
import type { Expression, Label, Statement } from "../tree/ast.ts";
import { block } from "../tree/build.ts";
import { INT, typeName } from "../types.ts";
import { assembly, atAssembly } from "./assembly.ts";
import { declaration } from "./declarations.ts";
import { expression } from "./expressions.ts";
import { atLabel, gotoStatement, label, leavingStatement, returnStatement } from "./jumps.ts";
import type { Parser } from "./parser.ts";
import { startsDeclaration } from "./specifiers.ts";
import { refuseForeign } from "./unknown-names.ts";

export function enclosingOf(p: Parser): Enclosing {
  return p.enclosing ?? p.unexpected("expectedDeclaration");
}

/** Reads statements, and adds what destroys the objects that they declare. */
function region(p: Parser, read: () => Statement[]): Statement[] {
  const enclosing = enclosingOf(p);
  const { live } = enclosing;
  try {
    return [...read(), ...unwind(enclosing.live, live, p.peek(-1))];
  } finally {
    enclosing.live = live;
  }
}

/** block-items = { label | declaration | statement } "}" */
export function blockItems(p: Parser): Statement[] {
  const { live } = enclosingOf(p);
  return region(p, () => {
    const items: Statement[][] = [];
    let hasStatements = false;
    while (!p.at("}") && !p.ended) {
      p.recovering(() => {
        if (atLabel(p)) items.push(label(p, live));
        else if (startsDeclaration(p, true)) items.push(lateDeclaration(p, hasStatements));
        else {
          hasStatements = true;
          items.push([statement(p)]);
        }
      });
    }
    p.expect("}");
    return items.flat();
  });
}

function lateDeclaration(p: Parser, isLate: boolean): Statement[] {
  if (isLate && !p.isCpp) p.reporter.warn(p.token, "lateDeclaration");
  p.review?.startsDeclaration(p.token, isLate);
  return declaration(p);
}

/** The branch of an `if`, or the body of a loop. */
function dependent(p: Parser): Statement {
  const { token } = p;
  const statements = region(p, () => [statement(p)]);
  return statements.length === 1 ? statements[0] : block(token, statements);
}

/** An expression whose value is not wanted. Of an object, only the finding of it is left. */
function effect(p: Parser): Expression {
  const { token } = p;
  const value = decay(p, expression(p));
  p.review?.discards(value, token);
  return endFullExpression(
    p,
    p.isCpp && value.kind === "deref" && value.type.kind === "struct" ? value.pointer : value,
  );
}

function test(p: Parser): Expression {
  return endFullExpression(p, scalar(p, expression(p)));
}

/** condition = "(" expression ")" */
function condition(p: Parser): Expression {
  p.expect("(");
  const value = test(p);
  p.expect(")");
  return value;
}

/** if = "if" condition statement [ "else" statement ] */
function ifStatement(p: Parser, token: Token): Statement {
  const branch = (): Statement => (p.at("{") ? dependent(p) : p.scoped(() => dependent(p)));
  return { kind: "if", token, test: condition(p), yes: branch(), no: p.accept("else") ? branch() : undefined };
}

/** Unlike a branch, it is no scope: a counter that an inner `for` declares is still there after the outer loop. */
function breakableBody(p: Parser, cases?: Breakable["cases"]): Statement {
  const { breakables, live } = enclosingOf(p);
  breakables.push({ live, cases });
  try {
    return dependent(p);
  } finally {
    breakables.pop();
  }
}

/** while = "while" condition statement */
function whileStatement(p: Parser, token: Token): Statement {
  return { kind: "loop", token, test: condition(p), body: breakableBody(p), testsFirst: true };
}

/** do = "do" statement "while" condition ";" */
function doStatement(p: Parser): Statement {
  const body = breakableBody(p);
  const token = p.expect("while");
  const loop: Statement = { kind: "loop", token, test: condition(p), body, testsFirst: false };
  p.expect(";");
  return loop;
}

/**
 * In Turbo C++ a counter lasts to the end of the block around its `for`. Later C++ ends it with the loop, and so may
 * declare the name again: a counter gives way to any other meaning of its name in that block.
 */
function keepCounters(loop: Scope, around: Scope): void {
  for (const [name, meaning] of loop.names) {
    const earlier = around.names.get(name);
    const isFree = !earlier || (earlier.kind === "object" && earlier.isCounter);
    if (isFree && meaning.kind === "object") around.names.set(name, { ...meaning, isCounter: true });
  }
}

/** for = "for" "(" ( declaration | expression-statement ) [ expression ] ";" [ expression ] ")" statement */
function forStatement(p: Parser, token: Token): Statement {
  p.expect("(");
  const scope = new Scope("block", p.scope);
  const read = (): Statement => {
    const start = startsDeclaration(p, true) ? lateDeclaration(p, true) : [expressionStatement(p)];
    const holds = p.at(";") ? undefined : test(p);
    p.expect(";");
    const step = p.at(")") ? undefined : effect(p);
    p.expect(")");
    return block(token, [
      ...start,
      { kind: "loop", token, test: holds, step, body: breakableBody(p), testsFirst: true },
    ]);
  };
  try {
    return p.within(scope, read);
  } finally {
    if (p.isCpp) keepCounters(scope, p.scope);
  }
}

/** switch = "switch" condition statement */
function switchStatement(p: Parser, token: Token): Statement {
  const given = condition(p);
  const value = given.type.kind === "real" && p.rules.switchesOnReals ? convert(p, given, INT) : promote(p, given);
  if (value.type.kind !== "integer") fail(value.token, "badOperand", "switch", typeName(value.type));
  const labels = new Map<number | undefined, Label>();
  const body = breakableBody(p, { type: value.type, labels });
  return { kind: "switch", token, value, body, cases: [...labels.values()] };
}

/** expression-statement = [ expression ] ";" */
function expressionStatement(p: Parser): Statement {
  const { token } = p;
  if (p.accept(";")) return block(token, []);
  refuseForeign(p);
  const value = effect(p);
  const isAtMargin = token.startsLine && token.source.text[token.offset - 1] === "\n";
  if (value.kind === "call" && p.at("{") && isAtMargin) giveUp(token, "nestedFunction");
  p.expect(";");
  return { kind: "expression", token, expression: value };
}

function compoundStatement(p: Parser, token: Token): Statement {
  return block(
    token,
    p.scoped(() => blockItems(p)),
  );
}

/** The statements that a keyword or a brace opens. Each is called with that token read. */
const OPENERS: ReadonlyMap<string, (p: Parser, token: Token) => Statement> = new Map(
  Object.entries({
    "{": compoundStatement,
    if: ifStatement,
    while: whileStatement,
    do: doStatement,
    for: forStatement,
    switch: switchStatement,
    goto: (p: Parser, token: Token): Statement => gotoStatement(p, token),
    break: (p: Parser, token: Token): Statement => leavingStatement(p, token, "break"),
    continue: (p: Parser, token: Token): Statement => leavingStatement(p, token, "continue"),
    return: (p: Parser, token: Token): Statement => returnStatement(p, token),
    else: (_: Parser, token: Token): never => fail(token, "misplaced", "else"),
  }),
);

/** statement = label statement | "{" block-items | if | while | do | for | switch | jump | assembly | declaration | expression-statement */
function statement(p: Parser): Statement {
  return p.nested(() => {
    const { token } = p;
    if (atLabel(p)) return block(token, [...label(p, enclosingOf(p).live), statement(p)]);
    if (atAssembly(p)) return assembly(p);
    const opened = OPENERS.get(token.text);
    if (opened) return opened(p, p.next());
    return p.isCpp && startsDeclaration(p, true) ? block(token, declaration(p)) : expressionStatement(p);
  });
}
