/** Cuts text into tokens. What is no token of C is kept as a stray one, since it may lie in a part that #if skips. */
import { giveUp, type Place, type SourceFile } from "./diagnostics.ts";

/** The preprocessor makes one "option" token of the switches in a `#pragma option`. */
export type TokenKind = "name" | "number" | "string" | "character" | "punctuator" | "stray" | "option" | "end";

/** The macros that a token came out of, which may not be expanded in it again. */
export interface Ancestry {
  readonly name: string;
  readonly depth: number;
  readonly outer: Ancestry | undefined;
}

export interface Token extends Place {
  readonly kind: TokenKind;
  readonly text: string;
  readonly startsLine: boolean;
  /** The blanks before it on its line, which `#` keeps. */
  readonly gap: string;
  readonly ancestry: Ancestry | undefined;
}

/** `\s` takes in the no-break and full-width spaces of a web page. A backslash joins two lines. */
/** A file that is taken for code page 437 shows Windows' no-break space as á, and GBK's full-width one as íí. */
/** A `wchar_t` is a `char`, so the L before a wide string or character means nothing. */
const BLANK = /[^\S\n]+|L(?=["'])|[\u200b-\u200dá]|íí|\\[^\S\n]*\n|\/\/[^\n]*/y;
const PATTERNS: readonly (readonly [TokenKind, RegExp])[] = [
  ["name", /[A-Za-z_$][\w$]*(?:\\\n[\w$]+)*/y],
  ["number", /0[xX]\w*|\.?\d(?:[eE][-+]|[\w.])*/y],
  ["punctuator", /\.\.\.|<<=|>>=|->\*?|\.\*|\+\+|--|<<|>>|&&|\|\||##|::|[-+*/%&|^<>=!]=?|[()[\]{}.,;:?~#]/y],
  ["string", /"(?:[^"\\\n]|\\[\s\S])*"/y],
  ["character", /'(?:[^'\\\n]|\\[\s\S])*'/y],
  ["stray", /["'“‘][^\n]*|[\p{L}]+|[\s\S]/uy],
];

/** Turbo C knows a name by this many characters. */
const NAME_LENGTH = 32;

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

/** The offset after the comment that starts at `start`; undefined if it is never closed. */
function commentEnd(text: string, start: number, nests: boolean): number | undefined {
  const marks = nests ? /\/\*|\*\//g : /\*\//g;
  marks.lastIndex = start + 2;
  for (let depth = 1; depth > 0; ) {
    const mark = marks.exec(text);
    if (!mark) return undefined;
    depth += mark[0] === "/*" ? 1 : -1;
  }
  return marks.lastIndex;
}

function blankAt(source: SourceFile, offset: number, line: number, nestsComments: boolean): string | undefined {
  const { text } = source;
  if (text[offset] === "\n") return "\n";
  if (!text.startsWith("/*", offset)) return matchAt(BLANK, text, offset);
  const end = commentEnd(text, offset, nestsComments) ?? giveUp({ source, line, offset, length: 2 }, "openComment");
  return text.slice(offset, end);
}

function tokenAt(text: string, offset: number): { kind: TokenKind; raw: string } {
  for (const [kind, pattern] of PATTERNS) {
    const raw = matchAt(pattern, text, offset);
    if (raw) return { kind, raw };
  }
  return { kind: "stray", raw: text[offset] };
}

function textOf(kind: TokenKind, raw: string): string {
  const joined = raw.includes("\n") ? raw.replaceAll("\\\n", "") : raw;
  return kind === "name" ? joined.slice(0, NAME_LENGTH) : joined;
}

function linesIn(text: string): number {
  return text.includes("\n") ? text.split("\n").length - 1 : 0;
}

export function tokenize(source: SourceFile, nestsComments = false): Token[] {
  const tokens: Token[] = [];
  let offset = 0;
  let line = 1;
  let startsLine = true;
  let gap = "";
  while (offset < source.text.length) {
    let passed = blankAt(source, offset, line, nestsComments);
    if (passed === undefined) {
      const { kind, raw } = tokenAt(source.text, offset);
      const text = textOf(kind, raw);
      tokens.push({ kind, text, source, line, offset, length: raw.length, startsLine, gap, ancestry: undefined });
      passed = raw;
      startsLine = false;
      gap = "";
    } else if (passed === "\n") {
      startsLine = true;
      gap = "";
    } else if (!startsLine && !/^[/\\]/.test(passed)) gap += passed.replace(/[^ \t]/g, " ");
    line += linesIn(passed);
    offset += passed.length;
  }
  return tokens;
}

/** Another token in the same place. Every token is made with the same fields in the same order, which keeps this fast. */
export function retext(
  at: Token,
  kind: TokenKind,
  text: string,
  gap: string = at.gap,
  ancestry: Ancestry | undefined = at.ancestry,
): Token {
  const { source, line, offset, length, startsLine } = at;
  return { kind, text, source, line, offset, length, startsLine, gap, ancestry };
}
