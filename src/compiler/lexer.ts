/** Cuts text into tokens. What is no token of C is kept as a stray one, since it may lie in a part that #if skips. */
import { giveUp, type Place, type Reporter, type SourceFile } from "./diagnostics.ts";

export type TokenKind = "name" | "number" | "string" | "character" | "punctuator" | "stray" | "end";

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
const BLANK = /[^\S\n]+|[\u200b-\u200d]|\\[^\S\n]*\n|\/\/[^\n]*/y;
const PATTERNS: readonly (readonly [TokenKind, RegExp])[] = [
  ["name", /[A-Za-z_$][\w$]*(?:\\\n[\w$]+)*/y],
  ["number", /0[xX]\w*|\.?\d(?:[eE][-+]|[\w.])*/y],
  ["punctuator", /\.\.\.|<<=|>>=|->|\+\+|--|<<|>>|&&|\|\||##|::|[-+*/%&|^<>=!]=?|[()[\]{}.,;:?~#]/y],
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

function blankAt(source: SourceFile, offset: number, line: number): string | undefined {
  const { text } = source;
  if (text[offset] === "\n") return "\n";
  if (!text.startsWith("/*", offset)) return matchAt(BLANK, text, offset);
  const end = text.indexOf("*/", offset + 2);
  return end < 0 ? giveUp({ source, line, offset, length: 2 }, "openComment") : text.slice(offset, end + 2);
}

function tokenAt(text: string, offset: number): [TokenKind, string] {
  for (const [kind, pattern] of PATTERNS) {
    const found = matchAt(pattern, text, offset);
    if (found) return [kind, found];
  }
  return ["stray", text[offset]];
}

export function tokenize(source: SourceFile): Token[] {
  const tokens: Token[] = [];
  let [offset, line, startsLine, gap] = [0, 1, true, ""];
  while (offset < source.text.length) {
    let found = blankAt(source, offset, line);
    if (found === undefined) {
      const [kind, raw] = tokenAt(source.text, offset);
      const joined = raw.includes("\n") ? raw.replaceAll("\\\n", "") : raw;
      const text = kind === "name" ? joined.slice(0, NAME_LENGTH) : joined;
      tokens.push({
        kind,
        text,
        source,
        line,
        offset,
        length: raw.length,
        startsLine,
        gap: startsLine ? "" : gap,
        ancestry: undefined,
      });
      found = raw;
      [startsLine, gap] = [false, ""];
    } else {
      startsLine ||= found === "\n";
      if (!/^[/\\]/.test(found)) gap += found.replace(/[^ \t]/g, " ");
    }
    for (let at = found.indexOf("\n"); at >= 0; at = found.indexOf("\n", at + 1)) line++;
    offset += found.length;
  }
  return tokens;
}

const LOOKALIKES: Readonly<Record<string, string>> = {
  "。": ".",
  "、": ",",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
  "—": "-",
  "–": "-",
  "−": "-",
  "×": "*",
};

/** Says why a stray token is not C. */
export function reportStray(token: Token, reporter: Reporter): void {
  const { text } = token;
  const isOpen = /^["']/.test(text);
  const curly = text.search(isOpen ? /[“”‘’]/ : /^[“”‘’]/);
  const plain = /^[\uff01-\uff5e]/.test(text) ? text[0].normalize("NFKC") : LOOKALIKES[text[0]];
  if (curly >= 0) {
    const at = { ...token, offset: token.offset + (token.ancestry ? 0 : curly), length: 1 };
    reporter.error(at, "curlyQuote", text[curly], "“”".includes(text[curly]) ? '"' : "'");
  } else if (isOpen) reporter.error(token, "openQuote", text[0]);
  else if (plain) reporter.error(token, "fullWidth", text[0], plain);
  else reporter.error(token, "strayCharacter", JSON.stringify(text));
}
