/** The rules for declaring variables and types: where, and under which names. */
import type { Mend } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { Context } from "../symbols/context.ts";
import type { Declared } from "../symbols/review.ts";
import type { Found, Meaning, Scope } from "../symbols/scope.ts";
import { compatible, isArithmetic, sameType, type Type } from "../types.ts";
import { isWritten, mendOf } from "./findings.ts";
import { type InnerDeclaration, mendOfLate } from "./late-declarations.ts";
import type { Subject } from "./subject.ts";

/** What stands before a statement that is a branch, or the body of a loop. */
const BEFORE_BODY: ReadonlySet<string> = new Set([")", "else", "do"]);

export class VariableRules {
  readonly #subject: Subject;
  readonly #inFunctions: InnerDeclaration[] = [];
  /** The names of the counters whose `for` is itself a branch or a body, without braces. */
  readonly #innerCounters = new Set<Token>();
  readonly #registers = new Set<Token>();

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  startsDeclaration(first: Token, isLate: boolean): void {
    if (first.source.system) return;
    const { tokens } = this.#subject;
    const start = tokens.positionOf(first);
    const before = tokens.at(start - 1).text;
    const place = { start, end: tokens.find(start, ";"), isInFor: before === "(", isLate: isLate || before === ":" };
    this.#inFunctions.push({ ...place, variables: [], isIdle: false });
  }

  declares(c: Context, declared: Declared, words: ReadonlySet<string>, isBare: boolean): void {
    const { name, type, owner } = declared;
    const { findings, strictness } = this.#subject;
    if (name.source.system || owner) return;
    const isType = words.has("typedef");
    if (isType && c.scope.names.get(name.text)?.kind === "type" && !strictness.takesTypedefTwice) {
      findings.refuse(name, "typedefTwice", [name.text]);
    }
    if (words.has("register") && !c.isCpp) this.#registers.add(name);
    if (c.enclosing) this.#declaresLocal(c, declared, isType || words.has("static") || words.has("extern"));
    else if (isBare) findings.refuse(name, "untypedVariable", [name.text]);
    else if (this.#clashes(c.unit.library.names.get(name.text), type, isType) && this.#hasRealMeaning(name.text)) {
      findings.refuse(name, "libraryName", [name.text]);
    }
  }

  names({ meaning }: Found, token: Token): void {
    if (!this.#registers.has(meaning.token)) return;
    const { tokens, findings } = this.#subject;
    const isUnary = ["(", ",", "="].includes(tokens.beside(token, -2).text);
    const isWhole = [")", ",", ";"].includes(tokens.beside(token, 1).text);
    if (tokens.beside(token, -1).text === "&" && isUnary && isWhole)
      findings.refuse(token, "registerAddress", [token.text]);
  }

  ends(): void {
    const { tokens, findings, isCpp } = this.#subject;
    for (const late of isCpp ? [] : this.#inFunctions.filter(({ isLate }) => isLate)) {
      findings.refuse(tokens.at(late.start), "lateDeclaration", [], mendOfLate(tokens, late, this.#inFunctions));
    }
  }

  #clashes(inLibrary: Meaning | undefined, type: Type, isType: boolean): boolean {
    if (!inLibrary) return false;
    const isSameKind = inLibrary.kind === (isType ? "type" : "object");
    return !(isSameKind && "type" in inLibrary && compatible(inLibrary.type, type));
  }

  /** A macro with arguments leaves its name free for a variable. */
  #hasRealMeaning(name: string): boolean {
    const subject = this.#subject;
    return subject.isReallyDeclared(name) && (subject.isCpp || !subject.library.onlyMacros.has(name));
  }

  #declaresLocal(c: Context, declared: Declared, isIdle: boolean): void {
    const { tokens, findings, strictness } = this.#subject;
    const { name } = declared;
    const position = tokens.positionOf(name);
    const current = this.#inFunctions.at(-1);
    if (!current || position < current.start || position > current.end) {
      if (!strictness.bodiesAreScopes) findings.refuse(name, "declarationAsBody");
      return;
    }
    current.variables.push(declared);
    current.isIdle = isIdle;
    if (c.isCpp) this.#checkCounter(c, declared, current);
  }

  #checkCounter({ scope }: Context, { name, type }: Declared, declaration: InnerDeclaration): void {
    const { tokens, findings, strictness } = this.#subject;
    const { isInFor, start } = declaration;
    const isInner = isInFor && BEFORE_BODY.has(tokens.at(start - 3).text) && strictness.bodiesAreScopes;
    if (isInner) this.#innerCounters.add(name);
    const earlier = this.#earlierInBlock(scope, name, declaration);
    if (earlier?.kind !== "object" || isInner || this.#innerCounters.has(earlier.token)) return;
    if (!isInFor && !earlier.isCounter) return;
    const isSpare = earlier.isCounter === true && isArithmetic(type) && !type.isConst && sameType(earlier.type, type);
    findings.refuse(name, "counterTwice", [name.text], isSpare ? this.#reusing(name, declaration) : undefined);
  }

  /** A `for` has a scope here and none in the real compiler, even where it is the whole body of another. */
  #earlierInBlock(scope: Scope, { text }: Token, { isInFor, start }: InnerDeclaration): Meaning | undefined {
    const { tokens } = this.#subject;
    if (!isInFor) return scope.names.get(text);
    let around = scope.outer;
    for (let word = start - 2; !around?.names.has(text) && tokens.at(word - 1).text === ")"; around = around?.outer) {
      word = tokens.openerAround(word - 1) - 1;
      if (tokens.at(word).text !== "for") break;
    }
    return around?.names.get(text);
  }

  /** Makes an assignment of a declaration that has one variable, with a value. */
  #reusing(name: Token, { start, end, isIdle }: InnerDeclaration): Mend | undefined {
    const { tokens } = this.#subject;
    const first = tokens.at(start);
    const isSimple = tokens.find(start, ",", ";") === end && tokens.beside(name, 1).text === "=" && !isIdle;
    if (!isSimple || !isWritten(first) || !isWritten(name)) return undefined;
    return mendOf(name, [{ from: first.offset, to: name.offset, insert: "" }], "reuse");
  }
}
