/** What a review needs of a file's own text, and the preprocessor does not keep: its directives, comments and blanks. */
import { FatalError, type Place, type SourceFile } from "../diagnostics.ts";
import { type Token, tokenize } from "../lexer.ts";

/** A stretch of a file between two of the directives #if, #else, #endif and their kin. */
export interface Section {
  /** How many #ifs it is in, not counting a header's guard. */
  readonly depth: number;
  /** It follows `#if 0`. */
  readonly isSwitchedOff: boolean;
  /** Where its tokens are, but for those of directives. */
  readonly offsets: number[];
}

export interface Directive {
  /** From the one after the `#`. */
  readonly tokens: Token[];
  readonly section: Section;
}

/** What stands between two tokens, and is not a plain blank. */
export interface Filler extends Place {
  readonly kind: "slashComment" | "wideSpace" | "widePrefix";
  readonly section: Section;
  /** The directive on whose line it is. */
  readonly directive: Directive | undefined;
}

export interface FileText {
  readonly directives: readonly Directive[];
  readonly fillers: readonly Filler[];
  /** The character constants of one character that is not ASCII. */
  readonly foreignCharacters: readonly Token[];
}

/** The first way of matching passes over a comment, since it may hold any of the others. */
const FILLERS = /\/\*[\s\S]*?\*\/|\/\/.*|L$|[^\0-\x7f]+/g;

function kindOf(filler: string): Filler["kind"] {
  if (filler === "L") return "widePrefix";
  return filler.startsWith("//") ? "slashComment" : "wideSpace";
}

function isGuard(tokens: readonly Token[]): boolean {
  const [, word, name, , nextWord, nextName] = tokens.map(({ text }) => text);
  return word === "ifndef" && nextWord === "define" && name === nextName;
}

function sectionAfter(section: Section, [word, operand]: readonly Token[]): Section {
  const opens = word.text.startsWith("if");
  const depth = section.depth + (opens ? 1 : 0) - (word.text === "endif" ? 1 : 0);
  return { depth, isSwitchedOff: word.text === "if" && operand?.text === "0", offsets: [] };
}

function tokensOf(source: SourceFile, nestsComments: boolean): Token[] | undefined {
  try {
    return tokenize(source, nestsComments);
  } catch (error) {
    // The compiler has reported a comment that is never closed.
    if (error instanceof FatalError) return undefined;
    throw error;
  }
}

function scan(source: SourceFile, nestsComments: boolean): FileText {
  const tokens = tokensOf(source, nestsComments);
  if (!tokens) return { directives: [], fillers: [], foreignCharacters: [] };
  const directives: Directive[] = [];
  const fillers: Filler[] = [];
  let section: Section = { depth: isGuard(tokens.slice(0, 6)) ? -1 : 0, isSwitchedOff: false, offsets: [] };
  let directive: Directive | undefined;
  const scanBetween = (before: Token | undefined, end: number): void => {
    const start = before ? before.offset + before.length : 0;
    const between = source.text.slice(start, end);
    if (!/[^ \t\n]/.test(between)) return;
    for (const { 0: text, index } of between.matchAll(FILLERS)) {
      if (text.startsWith("/*")) continue;
      const lines = between.slice(0, index).split("\n").length - 1;
      const place = { source, line: (before?.line ?? 1) + lines, offset: start + index, length: text.length };
      fillers.push({ ...place, kind: kindOf(text), section, directive: lines === 0 ? directive : undefined });
    }
  };
  for (const [at, token] of tokens.entries()) {
    scanBetween(tokens[at - 1], token.offset);
    if (token.startsLine && token.text === "#") {
      directive = { tokens: [], section };
      directives.push(directive);
      if (/^(if|ifdef|ifndef|elif|else|endif)$/.test(tokens[at + 1]?.text)) {
        section = sectionAfter(section, tokens.slice(at + 1, at + 3));
      }
    } else {
      if (token.startsLine) directive = undefined;
      if (directive) directive.tokens.push(token);
      else section.offsets.push(token.offset);
    }
  }
  scanBetween(tokens.at(-1), source.text.length);
  const foreignCharacters = tokens.filter(({ text }) => /^'[^\0-\x7f]'$/u.test(text));
  return { directives, fillers, foreignCharacters };
}

/** A header is scanned once, however many files include it. */
const scanned = new WeakMap<SourceFile, FileText>();

export function textOf(source: SourceFile, nestsComments: boolean): FileText {
  const text = scanned.get(source) ?? scan(source, nestsComments);
  scanned.set(source, text);
  return text;
}
