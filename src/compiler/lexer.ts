/** Cuts text into tokens. What is no token of C is kept as a stray one, since it may lie in a part that #if skips. */
import { giveUp, type Place, type SourceFile } from "./diagnostics.ts";

/** The preprocessor makes one "option" token of the switches in a `#pragma option`. */
export type TokenKind = "name" | "number" | "string" | "character" | "punctuator" | "stray" | "option" | "end";

type WrittenKind = Exclude<TokenKind, "option" | "end">;

/** The macros that a token came out of, which may not be expanded in it again. */
export interface Ancestry {
  readonly name: string;
  readonly depth: number;
  readonly outer: Ancestry | undefined;
  /** The token as it stands in the macro's body. It is noted only for navigation. */
  readonly written?: Token;
}

export interface Token extends Place {
  readonly kind: TokenKind;
  readonly text: string;
  readonly startsLine: boolean;
  /** The blanks before it on its line, which `#` keeps. */
  readonly gap: string;
  readonly ancestry: Ancestry | undefined;
}

/**
 * `\s` takes in the no-break and full-width spaces of a web page. A backslash joins two lines. A file that is taken for
 * code page 437 shows Windows' no-break space as á, and GBK's full-width one as íí. A `wchar_t` is a `char`, so the L
 * before a wide string or character means nothing.
 */
const BLANK = /[^\S\n]+|L(?=["'])|[\u200b-\u200dá]|íí|\\[^\S\n]*\n|\/\/[^\n]*/y;
const PATTERNS: Readonly<Record<WrittenKind, RegExp>> = {
  name: /[A-Za-z_$][\w$]*(?:\\\n[\w$]+)*/y,
  number: /0[xX]\w*|\.?\d(?:[eE][-+]|[\w.])*/y,
  punctuator: /\.\.\.|<<=|>>=|->\*?|\.\*|\+\+|--|<<|>>|&&|\|\||##|::|[-+*/%&|^<>=!]=?|[()[\]{}.,;:?~#]/y,
  string: /"(?:[^"\\\n]|\\[\s\S])*"/y,
  character: /'(?:[^'\\\n]|\\[\s\S])*'/y,
  stray: /["'“‘][^\n]*|[\p{L}]+|[\s\S]/uy,
};
/** In the order in which they are tried. */
const KINDS = Object.keys(PATTERNS) as WrittenKind[];

/** By the codes of the characters that can only begin one kind of token, and no blank: that kind. */
const KINDS_BY_FIRST: readonly (WrittenKind | undefined)[] = Array.from({ length: 0x80 }, (_, code) => {
  const first = String.fromCharCode(code);
  return "L./\"'".includes(first)
    ? undefined
    : KINDS.find((kind) => kind !== "stray" && endOf(PATTERNS[kind], first, 0) > 0);
});

/** Turbo C knows a name by this many characters. */
const NAME_LENGTH = 32;
const MOST_KNOWN_TEXTS = 50_000;

/** The offset after a match that starts at `offset`; or that same offset, if there is none. */
function endOf(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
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

/** The offset after the comment or the other blank at `offset`; or that same offset, if there is none. */
function blankEnd(source: SourceFile, offset: number, line: number, nestsComments: boolean): number {
  const { text } = source;
  if (!text.startsWith("/*", offset)) return endOf(BLANK, text, offset);
  return commentEnd(text, offset, nestsComments) ?? giveUp({ source, line, offset, length: 2 }, "openComment");
}

function kindAt(text: string, offset: number): WrittenKind {
  return KINDS.find((kind) => endOf(PATTERNS[kind], text, offset) > offset) ?? "stray";
}

function linesIn(text: string): number {
  return text.split("\n").length - 1;
}

/** Most names of a file have been met in an earlier one. */
const knownTexts = new Map<string, string>();

/** Equal texts are the one string that the host keeps for a property's name, which it compares fastest. */
function textOf(kind: TokenKind, raw: string): string {
  const known = knownTexts.get(raw);
  if (known) return known;
  const joined = raw.replaceAll("\\\n", "");
  if (kind !== "name" && kind !== "punctuator") return joined;
  const [text] = Object.keys({ __proto__: null, [joined.slice(0, NAME_LENGTH)]: true });
  if (knownTexts.size === MOST_KNOWN_TEXTS) knownTexts.clear();
  if (text === raw) knownTexts.set(text, text);
  return text;
}

export function tokenize(source: SourceFile, nestsComments = false): Token[] {
  const all = source.text;
  const tokens: Token[] = [];
  let offset = 0;
  let line = 1;
  let startsLine = true;
  let gap = "";
  while (offset < all.length) {
    const first = all[offset];
    if (first === "\n") {
      line++;
      startsLine = true;
      gap = "";
    } else if (!startsLine && (first === " " || first === "\t")) gap += first;
    if (first === "\n" || first === " " || first === "\t") {
      offset++;
      continue;
    }
    const sureKind = KINDS_BY_FIRST[Math.min(all.charCodeAt(offset), 0x7f)];
    const afterBlank = sureKind ? offset : blankEnd(source, offset, line, nestsComments);
    if (afterBlank > offset) {
      const blank = all.slice(offset, afterBlank);
      if (!startsLine && first !== "/" && first !== "\\") gap += blank.replace(/[^ \t]/g, " ");
      line += linesIn(blank);
      offset = afterBlank;
      continue;
    }
    const kind = sureKind ?? kindAt(all, offset);
    const length = endOf(PATTERNS[kind], all, offset) - offset;
    const text = length === 1 ? first : textOf(kind, all.slice(offset, offset + length));
    tokens.push({ kind, text, source, line, offset, length, startsLine, gap, ancestry: undefined });
    // A token is shorter than it is written if a backslash has joined its lines.
    if (text.length < length) line += linesIn(all.slice(offset, offset + length));
    offset += length;
    startsLine = false;
    gap = "";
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
