/** The grammar of statements. */
import type { Expression, Label, Statement } from "../ast.ts";
import { assignable, constantOf, convert, decay, promote, scalar } from "../checker/conversions.ts";
import { fail, giveUp } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { typeName, VOID } from "../types.ts";
import { declaration } from "./declarations.ts";
import { startsType } from "./declarators.ts";
import { assignment, expression, refuseForeign } from "./expressions.ts";
import type { Enclosing, Parser } from "./parser.ts";

function enclosing(p: Parser): Enclosing {
  return p.enclosing ?? p.unexpected("expectedDeclaration");
}

function block(token: Token, body: Statement[]): Statement {
  return { kind: "block", token, body };
}

function atLabel(p: Parser): boolean {
  return p.at("case") || p.at("default") || (p.isName() && p.peek(1).text === ":");
}

/** block-items = { label | declaration | statement } "}" */
export function blockItems(p: Parser): Statement[] {
  const body: Statement[] = [];
  let hasStatements = false;
  while (!p.at("}") && !p.ended) {
    p.recovering(() => {
      if (atLabel(p)) body.push(label(p));
      else if (startsType(p)) {
        if (hasStatements) p.reporter.warn(p.token, "lateDeclaration");
        for (const each of declaration(p)) body.push(each);
      } else {
        hasStatements = true;
        body.push(statement(p));
      }
    });
  }
  p.expect("}");
  return body;
}

function namedLabel(p: Parser): Label {
  const token = p.name();
  const { labels } = enclosing(p);
  const found = labels.get(token.text) ?? { token, placed: false };
  labels.set(token.text, found);
  return found;
}

function caseLabel(p: Parser): Label {
  const token = p.next();
  const { type, cases } = enclosing(p).switches.at(-1) ?? fail(token, "misplaced", token.text);
  const value = token.text === "case" ? constantOf(convert(assignment(p), type)) : undefined;
  if (cases.has(value)) fail(token, "duplicateCase");
  const found = { token, placed: false, value };
  cases.set(value, found);
  return found;
}

/** label = ( name | "case" constant | "default" ) ":" */
function label(p: Parser): Statement {
  const { token } = p;
  const found = p.isName() ? namedLabel(p) : caseLabel(p);
  if (found.placed) fail(token, "redefined", token.text);
  found.placed = true;
  p.expect(":");
  return { kind: "label", token, label: found };
}

/** condition = "(" expression ")" */
function condition(p: Parser): Expression {
  p.expect("(");
  const test = scalar(expression(p));
  p.expect(")");
  return test;
}

/** if = "if" condition statement [ "else" statement ] */
function ifStatement(p: Parser, token: Token): Statement {
  return { kind: "if", token, test: condition(p), yes: statement(p), no: p.accept("else") ? statement(p) : undefined };
}

function loopBody(p: Parser): Statement {
  const inside = enclosing(p);
  inside.loops++;
  try {
    return statement(p);
  } finally {
    inside.loops--;
  }
}

/** while = "while" condition statement */
function whileStatement(p: Parser, token: Token): Statement {
  return { kind: "loop", token, test: condition(p), body: loopBody(p), testsFirst: true };
}

/** do = "do" statement "while" condition ";" */
function doStatement(p: Parser): Statement {
  const body = loopBody(p);
  const token = p.expect("while");
  const test = condition(p);
  p.expect(";");
  return { kind: "loop", token, test, body, testsFirst: false };
}

/** for = "for" "(" ( declaration | expression-statement ) [ expression ] ";" [ expression ] ")" statement */
function forStatement(p: Parser, token: Token): Statement {
  p.expect("(");
  const declares = startsType(p);
  const rest = (): Statement => {
    const start = declares ? declaration(p) : [expressionStatement(p)];
    const test = p.at(";") ? undefined : scalar(expression(p));
    p.expect(";");
    const step = p.at(")") ? undefined : decay(expression(p));
    p.expect(")");
    return block(token, [...start, { kind: "loop", token, test, step, body: loopBody(p), testsFirst: true }]);
  };
  if (declares) p.reporter.warn(p.token, "lateDeclaration");
  return declares ? p.scoped(rest) : rest();
}

/** switch = "switch" condition statement */
function switchStatement(p: Parser, token: Token): Statement {
  const value = promote(condition(p));
  if (value.type.kind !== "integer") fail(value.token, "badOperand", "switch", typeName(value.type));
  const { switches } = enclosing(p);
  const cases = new Map<number | undefined, Label>();
  switches.push({ type: value.type, cases });
  try {
    return { kind: "switch", token, value, body: statement(p), cases: [...cases.values()] };
  } finally {
    switches.pop();
  }
}

/** jump = ( "goto" name | "break" | "continue" ) ";" */
function jump(p: Parser, token: Token): Statement {
  const { loops, switches } = enclosing(p);
  const kind = token.text === "break" ? "break" : "continue";
  const target = token.text === "goto" ? namedLabel(p) : undefined;
  if (!target && loops + (kind === "break" ? switches.length : 0) === 0) fail(token, "misplaced", kind);
  p.expect(";");
  return target ? { kind: "goto", token, label: target } : { kind, token };
}

/** return = "return" [ expression ] ";" */
function returnStatement(p: Parser, token: Token): Statement {
  const { returns } = enclosing(p);
  const given = p.at(";") ? undefined : expression(p);
  if (given && returns === VOID && given.type !== VOID) p.reporter.warn(token, "voidReturn");
  const value = given && (returns === VOID ? convert(given, VOID) : assignable(given, returns, p.reporter));
  p.expect(";");
  return { kind: "return", token, value };
}

/** expression-statement = [ expression ] ";" */
function expressionStatement(p: Parser): Statement {
  const { token } = p;
  if (p.accept(";")) return block(token, []);
  refuseForeign(p);
  const value = decay(expression(p));
  const isAtMargin = token.startsLine && token.source.text[token.offset - 1] === "\n";
  if (value.kind === "call" && p.at("{") && isAtMargin) giveUp(token, "nestedFunction");
  p.expect(";");
  return { kind: "expression", token, expression: value };
}

/** The statements that a keyword or a brace opens. Each is called with that token read. */
const OPENERS: ReadonlyMap<string, (p: Parser, token: Token) => Statement> = new Map(
  Object.entries({
    "{": (p: Parser, token: Token): Statement =>
      block(
        token,
        p.scoped(() => blockItems(p)),
      ),
    if: ifStatement,
    while: whileStatement,
    do: doStatement,
    for: forStatement,
    switch: switchStatement,
    goto: jump,
    break: jump,
    continue: jump,
    return: returnStatement,
    else: (_: Parser, token: Token): never => fail(token, "misplaced", "else"),
  }),
);

/** statement = label statement | "{" block-items | if | while | do | for | switch | jump | return | expression-statement */
function statement(p: Parser): Statement {
  return p.nested(() => {
    const { token } = p;
    if (atLabel(p)) return block(token, [label(p), statement(p)]);
    return OPENERS.get(token.text)?.(p, p.next()) ?? expressionStatement(p);
  });
}
