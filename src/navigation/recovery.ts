/** Reading on through errors. A build may stop or skip a statement; navigation wants every name that can be understood. */
import { CompileError, Reporter } from "../compiler/diagnostics.ts";
import { retext, type Token } from "../compiler/lexer.ts";
import { functionBody, routineBody, startsBody } from "../compiler/parser/bodies.ts";
import { declaration } from "../compiler/parser/declarations.ts";
import { namedDeclarator } from "../compiler/parser/declarators.ts";
import { withPrototype } from "../compiler/parser/functions.ts";
import { CPP_KEYWORDS, words } from "../compiler/parser/keywords.ts";
import { namedType } from "../compiler/parser/names.ts";
import { Parser } from "../compiler/parser/parser.ts";
import { postfix } from "../compiler/parser/postfix.ts";
import { specifiers, startsType } from "../compiler/parser/specifiers.ts";
import { blockItems } from "../compiler/parser/statements.ts";
import type { Context } from "../compiler/symbols/context.ts";
import { newRoutine } from "../compiler/symbols/routines.ts";
import { newEntity } from "../compiler/tree/ast.ts";
import { INT } from "../compiler/types.ts";

/** Positions among a unit's tokens. */
export interface Skipped {
  readonly start: number;
  readonly failedAt: number;
  readonly end: number;
}

const NO_TYPES = words("asm _asm __asm overload typename");
const BEFORE_TYPE = words("const volatile static extern register typedef inline virtual friend");
const BEFORE_PARAMETER = words("( ,");
const BEFORE_OPERAND = words("return else case sizeof do delete");
const BEFORE_MEMBER = words(". -> ::");
const HEAD_PUNCTUATORS = words("* & :: ~");
const STATEMENT_WORDS = words("if else for while do switch");

/** Counts errors, and lets none of them end the reading. */
export class TolerantReporter extends Reporter {
  override error(): void {
    this.errors++;
  }

  override warn(): void {}

  override attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      this.errors++;
      return false;
    }
  }
}

/** As in `Sprite s` and `Sprite *s`. */
function standsAsType(tokens: readonly Token[], at: number): boolean {
  let next = at + 1;
  while (tokens[next].text === "*" || tokens[next].text === "&") next++;
  return tokens[next].kind === "name" && tokens[next].line === tokens[at].line;
}

/**
 * A type that is misspelt, or whose header is missing, is taken for `int`. Its variables are then declared, and their
 * uses are not taken for uses of namesakes further out.
 */
export function assumeUnknownTypes(c: Context, start: number): void {
  const { tokens, library, nestedTypes } = c.unit;
  if (tokens[start].source.system || tokens[start].text === "template") return;
  for (let at = start; !["{", "}", ";", "=", ""].includes(tokens[at].text); at++) {
    const token = tokens[at];
    const { text } = token;
    const before = tokens[at - 1]?.text;
    const mayBeType = at === start || BEFORE_TYPE.has(before) || BEFORE_PARAMETER.has(before);
    // The parameters of `Shape::draw` may have the class's own types, which cannot be seen from here.
    if (text === "::" || (c.enclosing && text === "(")) return;
    if (!mayBeType || token.kind !== "name" || CPP_KEYWORDS.has(text) || NO_TYPES.has(text)) continue;
    if (!standsAsType(tokens, at) || c.find(text) || nestedTypes.has(text)) continue;
    c.reporter.error(token, "unknownType", text);
    library.names.set(text, { kind: "type", token: retext(tokens[0], "name", ""), type: INT });
  }
}

/** Reads the body of a function whose head has been refused, such as a method that its class does not declare yet. */
function readRefusedFunction(p: Parser, failedAt: number): void {
  const head = namedDeclarator(p, specifiers(p).type);
  const { name: token, type, owner = p.scope.owner } = head;
  if (type.kind !== "function" || !startsBody(p) || p.position < failedAt) return;
  const declared = { ...head, type };
  if (p.isCpp) {
    const prototyped = withPrototype(p, declared);
    const routine = newRoutine({ token, type: prototyped.type, owner, hasThis: owner !== undefined, linkage: "file" });
    routineBody(p, routine, prototyped);
  } else functionBody(p, { kind: "object", token, type, entity: newEntity(token.text, type, token, false) }, declared);
}

/** Reads whatever can be read by itself at the parser's place: a block, a declaration, or an operand such as `a.b[i]`. */
function readPiece(p: Parser): void {
  const before = p.peek(-1);
  const isOperand = before.kind === "name" ? BEFORE_OPERAND.has(before.text) : !BEFORE_MEMBER.has(before.text);
  if (p.enclosing && before.text !== "=" && p.accept("{")) p.nested(() => p.scoped(() => blockItems(p)));
  else if (p.enclosing && p.token.startsLine && startsType(p)) declaration(p);
  else if (p.isName() && isOperand && !namedType(p)) postfix(p);
}

/** Goes over what the parser has passed after an error. */
export function readSkipped(c: Context, { start, failedAt, end }: Skipped): void {
  const { unit, reporter } = c;
  const isInInitialiser = unit.tokens.slice(start, failedAt).some(({ text }) => text === "=");
  if (!c.enclosing && !isInInitialiser) {
    reporter.attempt(() => readRefusedFunction(new Parser(unit, c.scope, start), failedAt));
    return;
  }
  const p = new Parser(unit, c.scope);
  p.workFor(c);
  for (let at = failedAt; at < end; at = Math.max(at + 1, p.position)) {
    p.position = at;
    reporter.attempt(() => readPiece(p));
  }
  p.pending.length = 0;
}

function isAtMargin({ source, offset }: Token): boolean {
  return offset === 0 || source.text[offset - 1] === "\n";
}

/** Whether something like `void draw(int x) {` begins here, at the margin. */
function startsFunction(tokens: readonly Token[], start: number): boolean {
  if (tokens[start].kind !== "name" || !isAtMargin(tokens[start])) return false;
  let at = start;
  for (; tokens[at].kind === "name" || HEAD_PUNCTUATORS.has(tokens[at].text); at++) {
    if (STATEMENT_WORDS.has(tokens[at].text)) return false;
  }
  if (tokens[at].text !== "(") return false;
  while (![")", ";", ""].includes(tokens[at].text)) at++;
  return tokens[at].text === ")" && tokens[at + 1].text === "{";
}

/** Closes the functions that lack a closing brace, so that those after them are not read as parts of them. */
export function withFunctionsClosed(tokens: readonly Token[]): readonly Token[] {
  const count = (brace: string): number => tokens.reduce((sum, { text }) => sum + Number(text === brace), 0);
  if (count("{") <= count("}")) return tokens;
  const closed: Token[] = [];
  let depth = 0;
  let isInFunction = false;
  let afterMarginBrace: number | undefined;
  for (const [at, token] of tokens.entries()) {
    if (depth > 0 && isInFunction && startsFunction(tokens, at)) {
      const rest = closed.splice(afterMarginBrace ?? closed.length);
      for (; depth > 0; depth--) closed.push(retext(token, "punctuator", "}"));
      for (const each of rest) closed.push(each);
    }
    closed.push(token);
    if (token.text === "{" && depth === 0) {
      isInFunction = tokens[at - 1]?.text === ")";
      afterMarginBrace = undefined;
    }
    if (token.text === "{") depth++;
    if (token.text === "}") depth = Math.max(0, depth - 1);
    if (token.text === "}" && isAtMargin(token)) afterMarginBrace = closed.length;
  }
  return closed;
}
