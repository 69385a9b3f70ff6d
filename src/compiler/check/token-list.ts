/** Finds the extent of what a token begins, which the checked tree does not keep. */
import type { Token } from "../lexer.ts";

const OPENERS: ReadonlySet<string> = new Set(["(", "[", "{"]);
const CLOSERS: ReadonlySet<string> = new Set([")", "]", "}"]);

export class TokenList {
  readonly all: readonly Token[];
  #positions: Map<Token, number> | undefined;

  /** The last is of the kind "end". */
  constructor(tokens: readonly Token[]) {
    this.all = tokens;
  }

  /** A position beyond either end gives the token at that end. */
  at(position: number): Token {
    return this.all[Math.max(0, Math.min(position, this.all.length - 1))];
  }

  /** That of the end, for a token of the library's or of a directive. */
  positionOf(token: Token): number {
    if (!this.#positions) {
      this.#positions = new Map();
      for (const [at, each] of this.all.entries()) if (!each.source.system) this.#positions.set(each, at);
    }
    return this.#positions.get(token) ?? this.all.length - 1;
  }

  beside(token: Token, ahead: number): Token {
    return this.at(this.positionOf(token) + ahead);
  }

  /** The first of these texts, from `start` on, that is in no brackets; or else the bracket that closes those around. */
  find(start: number, ...texts: string[]): number {
    let depth = 0;
    for (let at = start; at < this.all.length; at++) {
      const { text } = this.all[at];
      if (depth === 0 && (texts.includes(text) || CLOSERS.has(text))) return at;
      if (OPENERS.has(text)) depth++;
      else if (CLOSERS.has(text)) depth--;
    }
    return this.all.length - 1;
  }

  closerOf(opener: number): number {
    return this.find(opener + 1);
  }

  /** The bracket that is open at a position. */
  openerAround(position: number): number {
    let depth = 0;
    for (let at = position - 1; at > 0; at--) {
      const { text } = this.all[at];
      if (CLOSERS.has(text)) depth++;
      else if (OPENERS.has(text) && depth-- === 0) return at;
    }
    return 0;
  }

  /** The last token of the statement that begins at `start`. */
  endOfStatement(start: number): number {
    const { text, kind } = this.at(start);
    if (text === "{") return this.closerOf(start);
    if (text === "do") return this.find(this.endOfStatement(start + 1) + 1, ";");
    if (text === "case" || (kind === "name" && this.at(start + 1).text === ":")) {
      return this.endOfStatement(this.find(start, ":") + 1);
    }
    if (!["if", "for", "while", "switch"].includes(text)) return this.find(start, ";");
    const end = this.endOfStatement(this.closerOf(start + 1) + 1);
    return text === "if" && this.at(end + 1).text === "else" ? this.endOfStatement(end + 2) : end;
  }

  /** The first token of the declaration, outside any function, that has its name at this position. */
  startOfDeclaration(name: number): number {
    let start = name;
    while (start > 0 && ![";", "}"].includes(this.all[start - 1].text)) start--;
    return start;
  }

  /** From one position to another, both included. */
  between(first: number, last: number): readonly Token[] {
    return this.all.slice(first, last + 1);
  }
}
