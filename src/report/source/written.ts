/**
 * The report follows the tokens that the preprocessor gives, so that it sees what the compiler sees. But it shows the
 * code as its author wrote it, with the macros' names and the comments. This finds those again.
 */
import type { SourceFile } from "../../compiler/diagnostics.ts";
import { type Token, tokenize } from "../../compiler/lexer.ts";

interface Comment {
  /** Without the marks round it, and without rows of stars or dashes. */
  readonly lines: readonly string[];
  /** The blanks between it and the token or comment before it. */
  readonly blanksBefore: string;
}

/** Between two tokens there is nothing but blanks and these. */
const COMMENT = /(\s*)(?:\/\/(.*)|\/\*([\s\S]*?)\*\/)/g;
const DECORATION = /^[\s*/=#~_-]+|[\s*/=#~_-]+$/g;
/** Code that has been commented out, perhaps with a comment of its own. */
const CODE = /[;{}]\s*(\/[/*].*)?$|^(if|for|while|switch|else if)\s*\(/;
/** What is left of Chinese that was once saved in a wrong encoding. */
const GARBLED = /\?{3}|\ufffd{2}|锟斤拷/;
const EMPTY_LINE = /\n\s*\n/;

function commentsIn(gap: string): Comment[] {
  return Array.from(gap.matchAll(COMMENT), ([, blanksBefore, short, long]) => {
    const lines = (short ?? long).split("\n").map((each) => each.replace(DECORATION, ""));
    return { blanksBefore, lines: lines.filter((each) => each !== "") };
  });
}

function wordsOf(comments: readonly Comment[]): string[] {
  // A sentence may well have a semicolon at the end of one of its lines, but not of its last.
  return comments.flatMap(({ lines }) => (CODE.test(lines.at(-1) ?? "") || GARBLED.test(lines.join()) ? [] : lines));
}

function isSameUse(a: Token | undefined, b: Token): boolean {
  return a?.ancestry !== undefined && a.source === b.source && a.offset === b.offset;
}

function spell(tokens: readonly Token[]): string {
  return tokens.map(({ text, gap, startsLine }, at) => (at > 0 && (gap || startsLine) ? ` ${text}` : text)).join("");
}

interface LexedFile {
  readonly tokens: readonly Token[];
  readonly indexByOffset: ReadonlyMap<number, number>;
}

/** One source file with its headers. Its tokens are named by their places in `tokens`. */
export class Written {
  /** After the preprocessor, and without those of the library's headers. */
  readonly tokens: readonly Token[];
  readonly #nestsComments: boolean;
  readonly #lexed = new Map<SourceFile, LexedFile>();

  constructor(preprocessed: readonly Token[], nestsComments: boolean) {
    this.tokens = preprocessed.filter(({ source, kind }) => !source.system && kind !== "option" && kind !== "end");
    this.#nestsComments = nestsComments;
  }

  /** Empty beyond the last token. */
  textAt(at: number): string {
    return this.tokens[at]?.text ?? "";
  }

  /** The place of the bracket that closes the one at `open`. */
  closerOf(open: number): number {
    let depth = 0;
    for (let at = open; at < this.tokens.length; at++) {
      if (["(", "[", "{"].includes(this.textAt(at))) depth++;
      else if ([")", "]", "}"].includes(this.textAt(at)) && --depth === 0) return at;
    }
    return this.tokens.length;
  }

  /** The place of the first of these outside all brackets, or else `end`. */
  find(texts: readonly string[], start: number, end: number = this.tokens.length): number {
    for (let at = start; at < end; at++) {
      if (texts.includes(this.textAt(at))) return at;
      if (["(", "[", "{"].includes(this.textAt(at))) at = this.closerOf(at);
    }
    return end;
  }

  /** The tokens from `start` up to `end`, as written. Where that is only a part of a macro, they are its expansion. */
  range(start: number, end: number): readonly Token[] {
    const expanded = this.tokens.slice(start, end);
    const [before, after] = [this.tokens[start - 1], this.tokens[end]];
    const isPartial = expanded.some((token) => isSameUse(before, token) || isSameUse(after, token));
    if (expanded.length === 0 || isPartial || after?.source !== expanded[0].source) return expanded;
    const first = expanded.reduce((earliest, token) => (token.offset < earliest.offset ? token : earliest));
    const { tokens, indexByOffset } = this.#lex(after.source);
    const written = tokens.slice(indexByOffset.get(first.offset), indexByOffset.get(after.offset));
    return written.length === 0 || written.some(({ text }) => text === "#") ? expanded : written;
  }

  code(start: number, end: number): string {
    return spell(this.range(start, end));
  }

  /** The lines of the last group of comments above a token. */
  commentAbove(at: number): string[] {
    const { gap, isFirst } = this.#gapBeside(at, 0);
    // What follows the last token on its line is about that token.
    const onOwnLine = (comment: Comment): boolean => isFirst || comment.blanksBefore.includes("\n");
    const all = commentsIn(gap);
    const comments = all.some(onOwnLine) ? all.slice(all.findIndex(onOwnLine)) : [];
    const groupStart = comments.findLastIndex(({ blanksBefore }) => EMPTY_LINE.test(blanksBefore));
    return wordsOf(comments.slice(Math.max(0, groupStart)));
  }

  /** The lines of the comment that begins after a token, on its line. */
  commentAfter(at: number): string[] {
    const [first] = commentsIn(this.#gapBeside(at, 1).gap);
    return first && !first.blanksBefore.includes("\n") ? wordsOf([first]) : [];
  }

  hasEmptyLineAbove(at: number): boolean {
    return EMPTY_LINE.test(this.#gapBeside(at, 0).gap);
  }

  /** The text before a token, or with `side` 1 after it. Inside a macro's expansion there is none. */
  #gapBeside(at: number, side: 0 | 1): { gap: string; isFirst: boolean } {
    const token = this.tokens[at];
    if (!token || isSameUse(this.tokens[side === 0 ? at - 1 : at + 1], token)) return { gap: "", isFirst: false };
    const { tokens, indexByOffset } = this.#lex(token.source);
    const next = (indexByOffset.get(token.offset) ?? 0) + side;
    const previous: Token | undefined = tokens[next - 1];
    const gap = token.source.text.slice(previous ? previous.offset + previous.length : 0, tokens[next]?.offset);
    return { gap, isFirst: !previous };
  }

  #lex(source: SourceFile): LexedFile {
    const known = this.#lexed.get(source);
    if (known) return known;
    const tokens = tokenize(source, this.#nestsComments);
    const lexed = { tokens, indexByOffset: new Map(tokens.map(({ offset }, index) => [offset, index])) };
    this.#lexed.set(source, lexed);
    return lexed;
  }
}

/** Chinese has no spaces, so there a comma takes the place of the line break, unless another mark is there. */
export function joinLines(lines: readonly string[]): string {
  return lines
    .join("\n")
    .replace(/(?<=[^\0-\xff])\n(?=[^\0-\xff])/g, "，")
    .replace(/([，。；：、])，/g, "$1")
    .replace(/\s+/g, " ");
}
