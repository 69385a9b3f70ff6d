/** The rules for declaring a function again. The real compiler holds each declaration to the one before, or to a call. */
import type { Mend } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { Context, Enclosing } from "../symbols/context.ts";
import type { DeclaredFunction } from "../symbols/review.ts";
import { type Routine, sameSignature } from "../symbols/routines.ts";
import type { Found } from "../symbols/scope.ts";
import type { Expression } from "../tree/ast.ts";
import {
  compatible,
  FLOAT,
  type FunctionType,
  INT,
  promoted,
  sameParameters,
  sameType,
  sizeOf,
  type Type,
} from "../types.ts";
import { valueTypeOf } from "./expression-rules.ts";
import { endOf, insertion, isWritten, mendOf } from "./findings.ts";
import { INLINE_IN_CPP } from "./real-library.ts";
import type { Subject } from "./subject.ts";

interface Declaration {
  readonly token: Token;
  readonly type: FunctionType;
  /** The function that it is in. */
  readonly within: Enclosing | undefined;
  /** It is a call that has declared the function. */
  readonly isCall: boolean;
}

/** As `int a[][]` has. Such a prototype fits rows of any length. */
function hasOpenRows(type: Type): boolean {
  return type.kind === "pointer" && type.to.kind === "array" && type.to.length === undefined;
}

/** Whether a call passes the same words with a prototype as without one. */
function arePassedAlike(args: readonly Type[], parameters: readonly Type[]): boolean {
  const isAlike = (type: Type, at: number): boolean =>
    (type.kind === "real") === (parameters[at].kind === "real") &&
    sizeOf(promoted(type)) === sizeOf(promoted(parameters[at]));
  return args.length === parameters.length && args.every(isAlike);
}

export class FunctionRules {
  readonly #subject: Subject;
  /** Of C: what is known of each function. */
  readonly #declared = new Map<string, Declaration>();
  /** Of C++: the functions that have been declared only inside others. */
  readonly #inner = new Map<string, Declaration[]>();
  /** Of C: the types of the arguments in each call that has had no prototype, by the function's name. */
  readonly #blindCalls = new Map<string, Type[][]>();

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  names(c: Context, { meaning, namedIn }: Found, token: Token): void {
    const { findings, strictness } = this.#subject;
    const name = token.text;
    const inner = meaning.kind === "functions" && !namedIn ? this.#inner.get(name) : undefined;
    if (inner?.every(({ within }) => within !== c.enclosing)) {
      findings.refuse(token, "innerPrototype", [name, inner[0].token.line]);
    }
    if (meaning.kind !== "object" || !meaning.implicit || meaning.type.kind !== "function") return;
    const earlier = this.#declared.get(name);
    if (!earlier) this.#declared.set(name, { token, type: meaning.type, within: c.enclosing, isCall: true });
    else if (strictness.remembersInnerDeclarations && !compatible(earlier.type.returns, INT)) {
      findings.refuse(token, "innerPrototype", [name, earlier.token.line]);
    }
  }

  calls(c: Context, callee: Expression, args: readonly Expression[]): void {
    if (callee.kind !== "variable" || callee.type.kind !== "function" || callee.type.parameters) return;
    const calls = this.#blindCalls.get(callee.entity.name) ?? [];
    calls.push(args.map((value) => valueTypeOf(c, value)));
    this.#blindCalls.set(callee.entity.name, calls);
  }

  declares(c: Context, declared: DeclaredFunction, next: Token, hasBody: boolean): void {
    const { name, owner } = declared;
    if (name.source.system) return;
    if (!owner && this.#clashesWithLibrary(c, declared))
      this.#subject.findings.refuse(name, "libraryName", [name.text]);
    if (c.isCpp) this.#declaresInCpp(c, declared);
    else this.#declaresInC(c, declared, next, hasBody);
  }

  #clashesWithLibrary(c: Context, { name, type }: DeclaredFunction): boolean {
    const subject = this.#subject;
    const isInline = c.isCpp && INLINE_IN_CPP.has(name.text);
    if (!isInline && subject.includesOneOf(subject.library.macros.get(name.text))) return true;
    const meaning = c.unit.library.names.get(name.text);
    if (!meaning || !subject.isReallyDeclared(name.text)) return false;
    // The graphics library's functions are far in every memory model.
    const isNear = c.unit.settings.model.code === "near" && subject.tokens.beside(name, -1).text !== "far";
    const isTooNear = isNear && meaning.token.source.name === "graphics.h";
    if (meaning.kind === "functions") {
      const same = meaning.routines.find((routine) => sameSignature(routine.type, type));
      return same !== undefined && (isInline || isTooNear || !sameType(same.type.returns, type.returns));
    }
    if (meaning.kind !== "object" || meaning.type.kind !== "function") return true;
    const hasOtherCount = type.parameters !== undefined && type.parameters.length !== meaning.type.parameters?.length;
    return isTooNear || hasOtherCount || !compatible(meaning.type, type);
  }

  #declaresInC(c: Context, declared: DeclaredFunction, next: Token, hasBody: boolean): void {
    const { findings } = this.#subject;
    const { name, type, parameters = [] } = declared;
    if (hasBody && parameters.some((each) => !each.name)) findings.refuse(name, "unnamedParameter", [name.text]);
    if (!hasBody && !type.parameters && parameters.length > 0) findings.refuse(name, "untypedPrototype", [name.text]);
    const earlier = this.#declared.get(name.text);
    const written = parameters.map((each) => each.type);
    const agrees = !earlier || this.#agree(earlier.type, type, written);
    if (!earlier?.type.parameters || type.parameters) {
      this.#declared.set(name.text, { token: name, type, within: c.enclosing, isCall: false });
    }
    if (agrees) return;
    const mend = earlier.isCall && hasBody ? this.#prototypeFor(c, declared, earlier) : undefined;
    findings.refuse(name, earlier.isCall ? "calledEarly" : "otherDeclaration", [name.text, earlier.token.line], mend);
    if (next.line > name.line + 1) findings.refuse(next, "reportedHere", [name.line]);
  }

  /** `written` has the types of the later one's parameters, even if they are in the old style. */
  #agree(earlier: FunctionType, later: FunctionType, written: readonly Type[]): boolean {
    if (!compatible(earlier, later)) return false;
    const { parameters } = earlier;
    const hasFloat = later.parameters?.some((type) => sameType(type, FLOAT)) === true;
    if (!parameters) return !(hasFloat && this.#subject.strictness.mindsFloatParameters);
    const differsInConst = later.parameters?.some(
      (type, at) => Boolean(type.isConst) !== Boolean(parameters[at]?.isConst),
    );
    if (differsInConst && this.#subject.strictness.mindsConstValues) return false;
    if (later.parameters) return sameParameters(earlier, later) || parameters.some(hasOpenRows);
    const fits = (type: Type, at: number): boolean => compatible(type, parameters[at]) && !sameType(type, FLOAT);
    return written.length === 0 || (written.length === parameters.length && written.every(fits));
  }

  /** Repeats the head of a definition before the function that first calls it, if it would mean the same there. */
  #prototypeFor(c: Context, { name, type }: DeclaredFunction, { within }: Declaration): Mend | undefined {
    const { tokens } = this.#subject;
    const { parameters } = type;
    const wouldChange =
      parameters && this.#blindCalls.get(name.text)?.some((args) => !arePassedAlike(args, parameters));
    if (!within || wouldChange) return undefined;
    const position = tokens.positionOf(name);
    const bracket = type.parameters ? tokens.closerOf(position + 1) : position + 1;
    const head = tokens.between(tokens.startOfDeclaration(position), bracket);
    const before = tokens.at(tokens.startOfDeclaration(tokens.positionOf(within.rest.token)));
    const comesLater = (token: Token): boolean => {
      const meaning = c.scope.findTag(token.text) ?? c.find(token.text)?.meaning;
      const isOwnType = meaning?.kind === "type" && !meaning.token.source.system;
      return isOwnType && tokens.positionOf(meaning.token) >= tokens.positionOf(before);
    };
    const isMovable = (token: Token): boolean => isWritten(token) && token.source === name.source && !comesLater(token);
    if (![before, ...head].every(isMovable) || tokens.at(position + 1).text !== "(") return undefined;
    const text = name.source.text.slice(head[0].offset, endOf(tokens.at(bracket))) + (type.parameters ? "" : ")");
    return mendOf(name, [insertion(this.#placeBefore(before), `${text};\n`)], "addPrototype");
  }

  /** Above the comment that stands on the lines just before a function, if one does. */
  #placeBefore({ source, offset }: Token): number {
    const lastComment = /(?<=^|\n\n)\/\*(?:(?!\*\/)[\s\S])*\*\/\n$/;
    const start = source.text.slice(0, offset).search(lastComment);
    return start < 0 ? offset : start;
  }

  #declaresInCpp(c: Context, declared: DeclaredFunction): void {
    const { name, type, owner, parameters = [] } = declared;
    if (!type.parameters && parameters.length > 0) this.#subject.findings.warn(name, "ofp", name.text);
    const meaning = (owner ?? c.scope.global).names.get(name.text);
    if (!owner && !c.enclosing) this.#inner.delete(name.text);
    else if (!owner && !meaning && !c.unit.library.names.has(name.text)) this.#inner.set(name.text, []);
    if (c.enclosing) this.#inner.get(name.text)?.push({ token: name, type, within: c.enclosing, isCall: false });
    const routines: readonly Routine[] = owner?.routines ?? (meaning?.kind === "functions" ? meaning.routines : []);
    const earlier = routines.find((each) => each.name === name.text && sameSignature(each.type, type));
    if (c.enclosing) return;
    const repeats = parameters.flatMap(({ byDefault }, at) => (byDefault && earlier?.defaults[at] ? at : []));
    if (repeats.length > 0) {
      this.#subject.findings.refuse(name, "defaultTwice", [name.text], this.#withoutDefaults(name, repeats));
    }
  }

  /** The first default counts here, so the later ones can go. */
  #withoutDefaults(name: Token, indexes: readonly number[]): Mend | undefined {
    const { tokens } = this.#subject;
    const starts = [tokens.find(tokens.positionOf(name), "(") + 1];
    while (starts.length <= Math.max(...indexes)) starts.push(tokens.find(starts[starts.length - 1], ",") + 1);
    const around = indexes.map((index) => {
      const sign = tokens.find(starts[index], "=");
      return [tokens.at(sign - 1), tokens.at(tokens.find(sign, ","))];
    });
    if (!around.flat().every(isWritten)) return undefined;
    const edits = around.map(([before, after]) => ({ from: endOf(before), to: after.offset, insert: "" }));
    return mendOf(name, edits, "remove", "= …");
  }
}
