/** The review of one source file: hands what the compiler tells of it to the rules that it concerns. */
import type { Dialect } from "../../program/dialect.ts";
import type { Diagnostic, Place, SourceFile } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { type CodeMeasure, measureCode } from "../real-size.ts";
import { classOf } from "../symbols/classes.ts";
import type { Context, Unit } from "../symbols/context.ts";
import type { Declared, DeclaredFunction, Review } from "../symbols/review.ts";
import { overrides, signatureOf } from "../symbols/routines.ts";
import type { Found } from "../symbols/scope.ts";
import type { Expression } from "../tree/ast.ts";
import type { Type } from "../types.ts";
import { checkCall } from "./call-rules.ts";
import { checkConversion, checkEffect, checkOperation } from "./expression-rules.ts";
import { Flow } from "./flow-rules.ts";
import { FunctionRules } from "./function-rules.ts";
import { checkMacrosAndTypes, checkName, checkOwnTags, linkedBgiNames } from "./library-rules.ts";
import { Locals } from "./local-rules.ts";
import { Subject } from "./subject.ts";
import { checkInclusion, checkTexts } from "./text-rules.ts";
import { TokenList } from "./token-list.ts";
import { checkNamespaces, checkTokens } from "./token-rules.ts";
import { VariableRules } from "./variable-rules.ts";

export class FileReview implements Review {
  readonly subject: Subject;
  /** For the linker's rules: the uses of functions that the real library lacks, and of BGIOBJ's names. */
  readonly unlinked: Token[] = [];
  bgiNames: Token[] = [];
  /** What it defines for the whole program. */
  readonly functions = new Set<string>();
  readonly variables: Token[] = [];
  code: CodeMeasure = measureCode([]);
  readonly #functionRules: FunctionRules;
  readonly #variableRules: VariableRules;
  readonly #expressionStatements = new Set<Token>();
  #hasCheckedTexts = false;

  constructor(source: SourceFile, isCpp: boolean, dialect: Dialect) {
    this.subject = new Subject(source, isCpp, dialect);
    this.#functionRules = new FunctionRules(this.subject);
    this.#variableRules = new VariableRules(this.subject);
  }

  /** The texts wait until now, since they are checked however early an error has ended the reading. */
  findings(nestsComments: boolean): readonly Diagnostic[] {
    if (!this.#hasCheckedTexts) checkTexts(this.subject, nestsComments);
    this.#hasCheckedTexts = true;
    return this.subject.findings.all;
  }

  includes(header: SourceFile, path: string, at: Place): void {
    checkInclusion(this.subject, header, path, at);
  }

  reads(tokens: readonly Token[], parsed: readonly Token[]): void {
    const { subject } = this;
    subject.tokens = new TokenList(parsed.filter(({ kind }) => kind !== "option"));
    if (tokens !== parsed) checkNamespaces(subject, tokens, parsed);
    checkTokens(subject);
    this.code = measureCode(parsed);
    this.bgiNames = linkedBgiNames(subject);
  }

  startsDeclaration(first: Token, isLate: boolean): void {
    this.#variableRules.startsDeclaration(first, isLate);
  }

  declares(c: Context, declared: Declared, words: ReadonlySet<string>, isBare: boolean): void {
    this.#variableRules.declares(c, declared, words, isBare);
  }

  declaresFunction(c: Context, declared: DeclaredFunction, next: Token, hasBody: boolean): void {
    this.#functionRules.declares(c, declared, next, hasBody);
  }

  names(c: Context, found: Found, token: Token): void {
    checkName(this.subject, c, found, token, this.unlinked);
    this.#functionRules.names(c, found, token);
    this.#variableRules.names(found, token);
  }

  assigns(c: Context, value: Expression, to: Type): void {
    if (!value.token.source.system) checkConversion(this.subject, c, value, to, false);
  }

  operates(operator: string, left: Expression, right: Expression, token: Token): void {
    checkOperation(this.subject, operator, left, right, token);
  }

  calls(c: Context, callee: Expression, args: readonly Expression[]): void {
    checkCall(this.subject, c, callee, args);
    this.#functionRules.calls(c, callee, args);
  }

  discards(value: Expression, first: Token): void {
    this.#expressionStatements.add(first);
    checkEffect(this.subject, value, first);
  }

  misses(at: Place, next: Token): void {
    if (next.line > at.line + 1) this.subject.findings.refuse(next, "reportedHere", [at.line]);
  }

  ends(unit: Unit): void {
    const { subject } = this;
    this.#variableRules.ends();
    checkMacrosAndTypes(subject, unit);
    checkOwnTags(subject, unit);
    this.#checkFunctions(unit);
    this.#checkClasses(unit);
    for (const { key, token, defined, definition, isOptional, name, type } of unit.globals.entities.early) {
      if (defined && type.kind === "array" && type.length === undefined) subject.findings.refuse(token, "openLength");
      if (definition) this.functions.add(name);
      else if (defined && key !== undefined && !isOptional && !token.source.system) this.variables.push(token);
    }
  }

  #checkFunctions({ functions }: Unit): void {
    const { subject } = this;
    for (const [{ definition, hidden, name, token }, enclosing] of functions) {
      const end = enclosing.blocks.at(-1)?.last;
      if (!definition || hidden || !end) continue;
      new Flow(subject, enclosing, this.#expressionStatements).check(definition.body, end);
      new Locals(subject, enclosing).check(definition.body);
      if (enclosing.routine?.isInline && !enclosing.routine.isExpanded) subject.findings.warn(token, "inl", name);
    }
  }

  #checkClasses({ file }: Unit): void {
    for (const { routines, bases } of [...file.tags.values()].flatMap(({ type }) => classOf(type) ?? [])) {
      for (const inherited of bases.flatMap(({ type }) => type.virtuals)) {
        const hiding = routines.find(({ name }) => name === inherited.name);
        if (!hiding || routines.some((routine) => overrides(routine, inherited))) continue;
        this.subject.findings.warn(hiding.token, "hid", signatureOf(hiding), signatureOf(inherited));
      }
    }
  }
}
