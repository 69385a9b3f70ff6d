/** A file's tokens without the preprocessor: its directives are only set apart from its code. */
import { type Token, tokenize } from "../compiler/lexer.ts";

interface Lines {
  /** What is no directive, and not under `#if 0`. */
  code: Token[];
  /** Those of its tokens that are under any other `#if`. */
  conditional: Set<Token>;
  /** The tokens of each directive, after the `#`. */
  directives: Token[][];
}

/** The last line closes a comment that was left open, at which the lexer would give up. */
export function tokensIn(text: string): Token[] {
  return tokenize({ name: "", text: `${text}\n/**/`, system: false });
}

function linesOf(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [];
  for (const token of tokens) {
    if (token.startsLine) lines.push([]);
    lines.at(-1)?.push(token);
  }
  return lines;
}

export function sortLines(tokens: readonly Token[]): Lines {
  const sorted: Lines = { code: [], conditional: new Set(), directives: [] };
  /** For each `#if` that is open, whether it is `#if 0`. */
  const skipping: boolean[] = [];
  for (const line of linesOf(tokens)) {
    const isDirective = line[0].text === "#";
    const word = isDirective ? (line.at(1)?.text ?? "") : "";
    if (word.startsWith("if")) skipping.push(word === "if" && line.length === 3 && line[2].text === "0");
    else if (word === "else" || word === "elif") skipping.fill(false, -1);
    else if (word === "endif") skipping.pop();
    else if (skipping.includes(true)) continue;
    else if (isDirective) sorted.directives.push(line.slice(1));
    else {
      for (const token of line) {
        sorted.code.push(token);
        if (skipping.length > 0) sorted.conditional.add(token);
      }
    }
  }
  return sorted;
}
