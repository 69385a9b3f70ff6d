/** A place in a source file's tokens. To read saved tokens later is to start another parser at their place. */
import { NO_SWITCHES, type Switches } from "../../program/switches.ts";
import { fail, giveUp } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { MessageKey } from "../messages/index.ts";
import { Context, type Unit } from "../symbols/context.ts";
import type { Meaning, Scope } from "../symbols/scope.ts";
import type { Type } from "../types.ts";
import { C_KEYWORDS, CPP_KEYWORDS } from "./keywords.ts";

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

export class Parser extends Context {
  /** The one at its position. */
  token: Token;
  /** Within `extern "C"`. */
  linksAsC = false;
  /** What `List<int>` at a position came to, since looking ahead reads it more than once. */
  readonly templateNames = new Map<number, { readonly type: Type; readonly end: number }>();
  readonly #keywords: ReadonlySet<string>;
  #position: number;

  constructor(unit: Unit, scope: Scope = unit.file, position = 0) {
    super(unit, scope);
    this.#position = position;
    this.token = unit.tokens[position];
    this.#keywords = this.isCpp ? CPP_KEYWORDS : C_KEYWORDS;
  }

  get position(): number {
    return this.#position;
  }

  set position(position: number) {
    this.#position = position;
    this.token = this.unit.tokens[position];
  }

  /** Those that hold for the token that was read last. The library's own types are the same whatever they are. */
  get switches(): Switches {
    return this.peek(-1).source.system ? NO_SWITCHES : this.unit.switchesAt(this.position - 1);
  }

  get ended(): boolean {
    return this.token.kind === "end";
  }

  peek(ahead: number): Token {
    const { tokens } = this.unit;
    return tokens[Math.max(0, Math.min(this.#position + ahead, tokens.length - 1))];
  }

  next(): Token {
    const { token } = this;
    if (token.kind !== "end") this.token = this.unit.tokens[++this.#position];
    return token;
  }

  at(text: string): boolean {
    return this.token.text === text;
  }

  /** For the words that C++ reserves and C does not. */
  atKeyword(text: string): boolean {
    return this.at(text) && this.#keywords.has(text);
  }

  accept(text: string): boolean {
    if (this.token.text !== text) return false;
    this.token = this.unit.tokens[++this.#position];
    return true;
  }

  /** What is missing at the end of a line is reported there. If that is a semicolon, reading goes on. */
  expect(text: string): Token {
    if (this.at(text)) return this.next();
    this.#refuseOddities();
    const { token } = this;
    const previous = this.peek(-1);
    const endsLine = previous.line < token.line && previous.source === token.source;
    const at = endsLine ? { ...previous, offset: previous.offset + previous.length, length: 1 } : token;
    if (endsLine) this.review?.misses(at, token);
    if (text !== ";" || !endsLine) fail(at, "expected", `'${text}'`, `'${token.text}'`);
    this.reporter.error(at, "expected", "';'", `'${token.text}'`);
    return previous;
  }

  unexpected(key: MessageKey): never {
    this.#refuseOddities();
    return fail(this.token, key, `'${this.token.text}'`);
  }

  #refuseOddities(): void {
    if (this.ended) giveUp(this.token, "earlyEnd");
    if (this.at("::") && !this.isCpp) giveUp(this.token, "cPlusPlus", "::");
  }

  isKeyword(token: Token = this.token): boolean {
    return this.#keywords.has(token.text);
  }

  isName(token: Token = this.token): boolean {
    return token.kind === "name" && !this.#keywords.has(token.text);
  }

  name(): Token {
    return this.isName() ? this.next() : this.unexpected("expectedName");
  }

  /** Asks a question of the tokens from so far ahead, and stays where it is. */
  lookAhead<Answer>(ahead: number, question: (p: Parser) => Answer): Answer {
    const start = this.position;
    this.position = Math.min(start + ahead, this.unit.tokens.length - 1);
    try {
      return question(this);
    } finally {
      this.position = start;
    }
  }

  /** Passes one token, or if that opens a bracket, all up to its partner. */
  skip(): void {
    if (this.ended) giveUp(this.token, "earlyEnd");
    const opener = this.next().text;
    const closer = Object.hasOwn(CLOSERS, opener) ? CLOSERS[opener] : undefined;
    for (let depth = closer ? 1 : 0; depth > 0; ) {
      if (this.ended) giveUp(this.token, "earlyEnd");
      const { text } = this.next();
      if (text === opener) depth++;
      if (text === closer) depth--;
    }
  }

  /** Passes all before the first of these that is not in brackets. */
  skipTo(...texts: string[]): void {
    while (!texts.includes(this.token.text)) this.skip();
  }

  /** Gives a new name its meaning in the innermost scope. */
  declare(meaning: Meaning): void {
    const { token } = meaning;
    this.listener?.declared(this, meaning);
    const earlier = this.scope.names.get(token.text);
    const mayGiveWay = token.source.system || (earlier?.kind === "object" && earlier.isCounter);
    if (earlier && !mayGiveWay) fail(token, "redefined", token.text);
    const { owner, names } = this.scope;
    names.set(token.text, owner ? { ...meaning, access: owner.section } : meaning);
  }

  /** Notes where each block of a function begins and ends. Its opening brace, or bracket, has been read. */
  override within<Result>(scope: Scope, work: () => Result): Result {
    const { unit, enclosing } = this;
    const first = this.peek(-1);
    const isNewBlock = scope.kind === "block" && scope.outer === this.scope;
    const result = super.within(scope, work);
    if (isNewBlock) enclosing?.blocks.push({ unit, scope, first, last: this.peek(-1) });
    return result;
  }

  nested<Result>(rule: () => Result): Result {
    return this.deeper(this.token, rule);
  }

  /** Runs a rule. After an error in it, moves to the end of the statement or declaration that it began. */
  recovering(rule: () => void): void {
    const start = this.position;
    this.listener?.starting(this, start);
    if (this.reporter.attempt(rule)) return;
    const failedAt = this.position;
    this.pending.length = 0;
    this.#passStatement(start, failedAt);
    this.listener?.skipped(this, { start, failedAt, end: this.position });
  }

  #passStatement(start: number, failedAt: number): void {
    this.position = start;
    let braces = 0;
    let semicolonsInFor = 0;
    while (!this.ended) {
      if (this.at("}") && braces === 0 && this.position > start) return;
      const { text } = this.next();
      if (text === "for" && braces === 0) semicolonsInFor = 2;
      if (text === "{") braces++;
      if (text === "}") braces--;
      if (braces > 0) continue;
      const ends = text === "}" || (text === ";" && semicolonsInFor === 0);
      if (text === ";" && semicolonsInFor > 0) semicolonsInFor--;
      if (ends && this.position >= failedAt && !this.at("else") && !this.at(";")) return;
    }
  }
}
