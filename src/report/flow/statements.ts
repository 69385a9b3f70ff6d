/** Reads a function's body into steps. The program has compiled, so its statements need only be told apart. */
import {
  BASIC_TYPES,
  CLASS_WORDS,
  MODIFIERS,
  QUALIFIERS,
  STORAGE_CLASSES,
  words,
} from "../../compiler/parser/keywords.ts";
import { type Language, type Pair, phrase } from "../../program/language.ts";
import type { FunctionSource } from "../source/definitions.ts";
import type { Written } from "../source/written.ts";
import { boxesOf, isInputOutput, labelOf, type Statement } from "./boxes.ts";
import { allSteps, type Branch, type Paragraphs, type Span, type Step, type Steps, type Target } from "./steps.ts";
import { branchesOf, type Case } from "./switch.ts";

export interface Wording {
  readonly language: Language;
  /** Whether a comment takes the place of the code that it is about. */
  readonly usesComments: boolean;
}

const RETURN: Pair = ["Return {0}", "返回 {0}"];

const NEVER_RETURNING = words("exit _exit abort longjmp");
const ASM_WORDS = words("asm _asm __asm");
const TYPE_WORDS = new Set([...BASIC_TYPES, ...STORAGE_CLASSES, ...QUALIFIERS, ...MODIFIERS, ...CLASS_WORDS, "enum"]);

/** What the statements round the one at hand give it. */
interface Surroundings {
  readonly breakTo: Target;
  readonly continueTo: Target;
  readonly cases: Case[];
}

/** Plain statements wait to be put into boxes until their neighbours are known. */
type Piece = Step | (Statement & { readonly kind: "plain" });

class BodyReader {
  readonly #written: Written;
  readonly #source: FunctionSource;
  readonly #wording: Wording;
  /** By name, for the labels that a `goto` names. */
  readonly #labels = new Map<string, Target>();
  #at: number;

  constructor(source: FunctionSource, wording: Wording) {
    const { written, open, close } = source;
    this.#written = written;
    this.#source = source;
    this.#wording = wording;
    this.#at = open;
    for (let at = open; at < close; at++)
      if (written.textAt(at) === "goto") this.#labels.set(written.textAt(at + 1), {});
  }

  body(): Steps {
    const { colon, open } = this.#source;
    const initialisers = this.#plain(colon + 1, open);
    return this.#steps([...initialisers, ...this.#statement({ breakTo: {}, continueTo: {}, cases: [] })]);
  }

  #steps(pieces: readonly Piece[]): Steps {
    const steps: Step[] = [];
    const waiting: Statement[] = [];
    for (const piece of pieces) {
      if (piece.kind === "plain") waiting.push(piece);
      else steps.push(...boxesOf(waiting.splice(0), this.#wording.language), piece);
    }
    return [...steps, ...boxesOf(waiting, this.#wording.language)];
  }

  #span(first: number, last: number = this.#at - 1): Span {
    return { firstLine: this.#written.tokens[first].line, lastLine: this.#written.tokens[last].line };
  }

  /** The first of these comments that makes a label. */
  #label(...comments: (readonly string[])[]): string {
    return this.#wording.usesComments ? (comments.map(labelOf).find(Boolean) ?? "") : "";
  }

  /** Moves past the next `mark`, and gives its place. */
  #skipPast(mark: string): number {
    this.#at = this.#written.find([mark], this.#at, this.#source.close) + 1;
    return this.#at - 1;
  }

  /** Moves past a keyword and its brackets, and gives the range within them. */
  #bracketed(): [start: number, end: number] {
    const open = this.#at + 1;
    this.#at = this.#written.closerOf(open) + 1;
    return [open + 1, this.#at - 1];
  }

  /** Its code always shows, since "yes" and "no" are said of that. To be called just after the closing bracket. */
  #condition(keyword: number, start: number, end: number): Paragraphs {
    const written = this.#written;
    const afterMark = ["{", ";"].includes(written.textAt(this.#at)) ? written.commentAfter(this.#at) : [];
    const label = this.#label(written.commentAfter(this.#at - 1), afterMark, written.commentAbove(keyword));
    return [label, written.code(start, end)].filter(Boolean);
  }

  #statement(around: Surroundings): Piece[] {
    const written = this.#written;
    const start = this.#at;
    const word = written.textAt(start);
    if (word === "{") return this.#block(around);
    if (word === "if") return [this.#if(around)];
    if (word === "switch") return [this.#switch(around)];
    if (word === "while" || word === "for") return this.#whileOrFor(around);
    if (word === "do") return [this.#doWhile(around)];
    if (word === "case" || written.textAt(start + 1) === ":") return this.#labelled(around);
    if (ASM_WORDS.has(word)) return this.#assembly();
    const end = this.#skipPast(";");
    const span = this.#span(start);
    if (word === "break") return [{ kind: "jump", target: around.breakTo, ...span }];
    if (word === "continue") return [{ kind: "jump", target: around.continueTo, ...span }];
    if (word === "goto") return [{ kind: "jump", target: this.#labels.get(written.textAt(start + 1)) ?? {}, ...span }];
    const isExit = NEVER_RETURNING.has(word) && written.textAt(start + 1) === "(";
    if (word !== "return" && !isExit) return this.#plain(start, end);
    const code = isExit
      ? written.code(start, end)
      : phrase(this.#wording.language, RETURN, written.code(start + 1, end));
    const label = this.#label(written.commentAfter(end), written.commentAbove(start));
    return [{ kind: "end", text: [label, code.trim()].filter(Boolean), ...span }];
  }

  /** block = "{" { statement } "}" */
  #block(around: Surroundings): Piece[] {
    const pieces: Piece[] = [];
    this.#at++;
    while (this.#at < this.#source.close && this.#written.textAt(this.#at) !== "}")
      pieces.push(...this.#statement(around));
    this.#at++;
    return pieces;
  }

  /** labelled = ( "case" constant | "default" | name ) ":" statement */
  #labelled(around: Surroundings): Piece[] {
    const written = this.#written;
    const pieces: Piece[] = [];
    while (written.textAt(this.#at) === "case" || written.textAt(this.#at + 1) === ":") {
      const start = this.#at;
      const word = written.textAt(start);
      const colon = this.#skipPast(":");
      const isCase = word === "case" || word === "default";
      const target = isCase ? {} : this.#labels.get(word);
      if (!target) continue;
      const remark = this.#label(written.commentAfter(colon), written.commentAbove(start));
      const value = word === "case" ? written.code(start + 1, colon) : undefined;
      if (isCase) around.cases.push({ value, remark, target, ...this.#span(start) });
      pieces.push({ kind: "label", target, ...this.#span(start) });
    }
    return written.textAt(this.#at) === "}" ? pieces : [...pieces, ...this.#statement(around)];
  }

  /** if = "if" "(" expression ")" statement [ "else" statement ] */
  #if(around: Surroundings): Step {
    const start = this.#at;
    const branches: Branch[] = [];
    let hasElse = true;
    for (let keyword = start; hasElse && this.#written.textAt(this.#at) === "if"; ) {
      const text = this.#condition(keyword, ...this.#bracketed());
      const line = this.#span(keyword).firstLine;
      branches.push({ text, line, steps: this.#steps(this.#statement(around)), fallsThrough: false });
      hasElse = this.#written.textAt(this.#at) === "else";
      if (hasElse) keyword = this.#at++;
    }
    const otherwise = hasElse ? this.#steps(this.#statement(around)) : [];
    return { kind: "choice", isSwitch: false, branches, otherwise, exit: {}, ...this.#span(start) };
  }

  /** switch = "switch" "(" expression ")" statement */
  #switch(around: Surroundings): Step {
    const start = this.#at;
    const subject = this.#condition(start, ...this.#bracketed());
    const inside: Surroundings = { ...around, breakTo: {}, cases: [] };
    const body = this.#steps(this.#statement(inside));
    const exit = inside.breakTo;
    return {
      kind: "choice",
      isSwitch: true,
      subject,
      ...branchesOf(body, inside.cases, exit),
      exit,
      ...this.#span(start),
    };
  }

  #loopBody(around: Surroundings): { body: Steps; again: Target; exit: Target } {
    const inside = { ...around, breakTo: {}, continueTo: {} };
    return { body: this.#steps(this.#statement(inside)), again: inside.continueTo, exit: inside.breakTo };
  }

  /** Undefined for an endless loop's. */
  #loopTest(keyword: number, start: number, end: number): Paragraphs | undefined {
    const isAlwaysTrue = end === start || (end === start + 1 && Number(this.#written.textAt(start)) > 0);
    return isAlwaysTrue ? undefined : this.#condition(keyword, start, end);
  }

  /** "while" "(" expression ")" statement | "for" "(" first ";" test ";" next ")" statement */
  #whileOrFor(around: Surroundings): Piece[] {
    const written = this.#written;
    const keyword = this.#at;
    const [start, end] = this.#bracketed();
    const testStart = written.textAt(keyword) === "for" ? written.find([";"], start, end) + 1 : start;
    const testEnd = written.find([";"], testStart, end);
    const test = this.#loopTest(keyword, testStart, testEnd);
    const boxOf = (from: number, to: number): Steps =>
      this.#steps(this.#plain(from, to).map((piece) => ({ ...piece, heading: "", remark: "" })));
    const next = boxOf(testEnd + 1, end);
    const loop: Step = {
      kind: "loop",
      test,
      testsFirst: true,
      next,
      ...this.#loopBody(around),
      ...this.#span(keyword),
    };
    return [...boxOf(start, testStart - 1), loop];
  }

  /** "do" statement "while" "(" expression ")" ";" */
  #doWhile(around: Surroundings): Step {
    const keyword = this.#at++;
    const parts = this.#loopBody(around);
    const test = this.#loopTest(keyword, ...this.#bracketed());
    this.#at++;
    return { kind: "loop", test, testsFirst: false, next: [], ...parts, ...this.#span(keyword) };
  }

  /** An instruction ends with its line or at a semicolon, and a group of them is in braces. */
  #assembly(): Piece[] {
    const written = this.#written;
    const start = this.#at++;
    const endsHere = (at: number): boolean => written.tokens[at].startsLine || [";", "}"].includes(written.textAt(at));
    if (written.textAt(this.#at) === "{") this.#at = written.closerOf(this.#at) + 1;
    else while (!endsHere(this.#at)) this.#at++;
    const pieces = this.#plain(start, this.#at, this.#at - 1);
    if (written.textAt(this.#at) === ";") this.#at++;
    return pieces;
  }

  /** Whether it only declares: it gives no value as the function runs, and calls no constructor. */
  #onlyDeclares(start: number, end: number): boolean {
    const written = this.#written;
    const word = written.textAt(start);
    if (ASM_WORDS.has(word) || word === "delete") return false;
    if (word === "static" || word === "typedef") return true;
    if (written.find(["="], start, end) < end) return false;
    const [first, second] = written.tokens.slice(start, end);
    if (TYPE_WORDS.has(word)) return true;
    return first.kind === "name" && (second?.text === "*" || (second?.kind === "name" && !this.#source.isCpp));
  }

  #plain(start: number, end: number, last: number = end): Piece[] {
    const written = this.#written;
    if (start >= end || this.#onlyDeclares(start, end)) return [];
    return [
      {
        kind: "plain",
        code: written.code(start, end),
        isInputOutput: isInputOutput(written.range(start, end)),
        heading: this.#label(written.commentAbove(start)),
        remark: this.#label(written.commentAfter(last)),
        hasEmptyLineAbove: written.hasEmptyLineAbove(start),
        ...this.#span(start, last),
      },
    ];
  }
}

export function stepsOf(source: FunctionSource, wording: Wording): Steps {
  return new BodyReader(source, wording).body();
}

/** Whether its chart is more than a column of boxes. */
export function branchesOrLoops(source: FunctionSource): boolean {
  const steps = allSteps(stepsOf(source, { language: "en", usesComments: false }));
  return steps.some(({ kind }) => kind === "choice" || kind === "loop");
}
