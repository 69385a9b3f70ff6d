/** Finds the functions, structs, unions and classes that a source file and its headers define, and their comments. */
import type { Token } from "../../compiler/lexer.ts";
import { ACCESS_WORDS, C_KEYWORDS, CLASS_WORDS } from "../../compiler/parser/keywords.ts";
import { joinLines, type Written } from "./written.ts";

export interface FunctionSource {
  /** As in `draw` and `Shape::draw`. */
  readonly name: string;
  readonly token: Token;
  /** All that stands before its body, but for a constructor's initialisers. */
  readonly heading: string;
  readonly comment: string;
  readonly written: Written;
  readonly isCpp: boolean;
  /** Places in `written`: of its first token, of the colon before any initialisers, and of its two braces. */
  readonly start: number;
  readonly colon: number;
  readonly open: number;
  readonly close: number;
}

export interface Member {
  readonly type: string;
  readonly name: string;
  readonly comment: string;
}

export interface RecordSource {
  /** As in `struct node`. */
  readonly name: string;
  readonly token: Token;
  readonly comment: string;
  readonly members: readonly Member[];
}

/** Many authors fill in a form above each function, of which one field says what it does. */
const PURPOSE = /^(?:@brief\b|(?:description|purpose|(?:函数)?(?:功能|作用|描述|说明)(?:描述|说明)?)\s*[:：])\s*/i;
const FIELD = /^@\w+|^(?:function|name|input|output|return|others|author|date)\w*\s*[:：]|^[^\0-\xff]{2,5}\s*[:：]/i;

function purposeIn(lines: readonly string[]): string {
  const start = Math.max(
    0,
    lines.findIndex((each) => PURPOSE.test(each)),
  );
  const [first = "", ...rest] = lines.slice(start);
  const end = rest.findIndex((each) => FIELD.test(each));
  return joinLines([first.replace(PURPOSE, ""), ...rest.slice(0, end < 0 ? undefined : end)]).trim();
}

function isOwnName(token: Token | undefined): boolean {
  return token?.kind === "name" && !C_KEYWORDS.has(token.text);
}

export class Definitions {
  readonly functions: FunctionSource[] = [];
  readonly records: RecordSource[] = [];
  /** By the function's name. */
  readonly prototypeComments = new Map<string, string>();
  /** Without their classes. */
  readonly virtualNames = new Set<string>();
  readonly #written: Written;
  readonly #isCpp: boolean;

  constructor(written: Written, isCpp: boolean) {
    this.#written = written;
    this.#isCpp = isCpp;
    this.#declarations(0, written.tokens.length, "");
  }

  /** `owner` is empty, or as in `Shape::`. Gives the members, if these are the declarations of a record. */
  #declarations(start: number, end: number, owner: string): Member[] {
    const written = this.#written;
    const members: Member[] = [];
    for (let at = start; at < end; ) {
      const text = written.textAt(at);
      if (text === ";" || text === "}") at++;
      else if (ACCESS_WORDS.has(text) && written.textAt(at + 1) === ":") at += 2;
      else if (text === "extern" && written.textAt(at + 2) === "{") at += 3;
      else at = this.#declaration(at, end, owner, members) + 1;
    }
    return members;
  }

  /** Gives the place of its last token. */
  #declaration(start: number, end: number, owner: string, members: Member[]): number {
    const written = this.#written;
    const stop = written.find(["{", ";"], start, end);
    const name = this.#functionName(start, stop);
    if (name) {
      const last = this.#function(start, name, owner);
      const headingEnd = written.find([":", "{", ";"], name.end, end);
      members.push(this.#member(start, name.start, headingEnd, last));
      return last;
    }
    const last = written.find([";"], start, end);
    if (stop < last) this.#record(start, stop, last, owner);
    if (owner && written.textAt(start) !== "friend") {
      members.push(this.#member(start, this.#firstDeclarator(start, stop, last), last, last));
    }
    return last;
  }

  /** The tokens of the name that a parameter list follows, with the class before it. Undefined if there is none. */
  #functionName(start: number, stop: number): { start: number; end: number } | undefined {
    const written = this.#written;
    const { tokens } = written;
    for (let at = start; at < stop && !["=", "["].includes(written.textAt(at)); at++) {
      const isOperator = this.#isCpp && written.textAt(at) === "operator";
      const isPointer = written.textAt(at + 2) === "*";
      if (!isOperator && !(isOwnName(tokens[at]) && written.textAt(at + 1) === "(" && !isPointer)) continue;
      let end = isOperator ? at + 2 : at + 1;
      while (end < stop && written.textAt(end) !== "(") end++;
      let first = written.textAt(at - 1) === "~" ? at - 1 : at;
      while (written.textAt(first - 1) === "::") {
        first -= 2;
        // The class is a template's, as in `Stack<T>::push`.
        if (written.textAt(first) === ">") first = tokens.findLastIndex(({ text }, i) => i < first && text === "<") - 1;
      }
      return { start: first, end };
    }
    return undefined;
  }

  /** A definition or a prototype. Gives the place of its last token. */
  #function(start: number, name: { start: number; end: number }, owner: string): number {
    const written = this.#written;
    const fullName = owner + written.code(name.start, name.end).replace(/ ?(::|~) ?/g, "$1");
    const bracket = written.closerOf(name.end);
    // In the old style, the parameters' declarations stand between the bracket and the body.
    const isOldStyle = !this.#isCpp && written.tokens[bracket + 1]?.kind === "name";
    const open = written.find(isOldStyle ? ["{"] : ["{", ";"], bracket + 1);
    const comments = [written.commentAbove(start), written.commentAfter(bracket), written.commentAfter(open)];
    if (written.find(["virtual"], start, name.start) < name.start) this.virtualNames.add(written.textAt(name.end - 1));
    if (written.textAt(open) !== "{") {
      const comment = comments.map(purposeIn).findLast(Boolean);
      if (comment) this.prototypeComments.set(fullName, comment);
      return open;
    }
    const colon = written.find([":"], bracket + 1, open);
    const close = written.closerOf(open);
    this.functions.push({
      name: written.textAt(start) === "friend" ? fullName.slice(owner.length) : fullName,
      token: written.tokens[name.end - 1],
      heading: written.code(start, colon),
      comment: comments.map(purposeIn).find(Boolean) ?? "",
      written,
      isCpp: this.#isCpp,
      start,
      colon,
      open,
      close,
    });
    return close;
  }

  /** Does nothing if the braces are an enum's or an initial value's. */
  #record(start: number, open: number, last: number, owner: string): void {
    const written = this.#written;
    const headEnd = written.find([":"], start, open);
    const hasTag = isOwnName(written.tokens[headEnd - 1]);
    const keyword = written.textAt(headEnd - (hasTag ? 2 : 1));
    if (!CLASS_WORDS.has(keyword)) return;
    const close = written.closerOf(open);
    const declared = written.tokens.slice(close + 1, last).find(isOwnName)?.text ?? "";
    const tag = hasTag ? written.textAt(headEnd - 1) : declared;
    const alias = written.textAt(start) === "typedef" && declared && declared !== tag ? ` (${declared})` : "";
    const bases = headEnd < open ? ` ${written.code(headEnd, open)}` : "";
    const comments = [written.commentAbove(start), ...[open - 1, open, last].map((at) => written.commentAfter(at))];
    this.records.push({
      name: `${keyword} ${tag}${alias}${bases}`.trim(),
      token: written.tokens[open],
      comment: comments.map(purposeIn).find(Boolean) ?? "",
      members: this.#declarations(open + 1, close, `${owner}${tag}::`),
    });
  }

  /** Where the type of a declaration ends. */
  #firstDeclarator(start: number, stop: number, last: number): number {
    const written = this.#written;
    if (stop < last) return written.closerOf(stop) + 1;
    const mark = written.find(["*", "&", "(", "[", ",", ":"], start, last);
    return ["*", "&", "("].includes(written.textAt(mark)) ? mark : mark - 1;
  }

  #member(start: number, name: number, end: number, last: number): Member {
    const written = this.#written;
    const brace = written.find(["{"], start, name);
    const isRecord = brace < name && written.find(["enum"], start, brace) === brace;
    const comment = purposeIn(written.commentAfter(last)) || purposeIn(written.commentAbove(start));
    const type = isRecord ? `${written.code(start, brace)} {…}` : written.code(start, name);
    return { type, name: written.code(name, end), comment };
  }
}
