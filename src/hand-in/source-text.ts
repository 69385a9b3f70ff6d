/** A source or a header as its tokens show it, and the changes that the copy makes to it. */
import { edited } from "../compiler/check/mends.ts";
import type { Edit } from "../compiler/diagnostics.ts";
import { type Token, tokenize } from "../compiler/lexer.ts";

/** A stretch of the text, by its offsets. */
export interface Span {
  from: number;
  to: number;
}

export interface Include extends Span {
  path: string;
  isQuoted: boolean;
}

/** A string that could be a path: it has no escape but that of the backslash. */
export interface Literal extends Span {
  value: string;
  line: number;
  /** The function in whose brackets it stands, and which argument it is in, counted from 0. */
  callee: string | undefined;
  argument: number;
  /** Whether it is joined to the end of another text. */
  isContinuation: boolean;
  /** Whether it is what a macro stands for. */
  isMacro: boolean;
}

/** How far before a string the call that it is in may begin. */
const CALL_TOKENS = 40;

/** The last line closes a comment that was left open, at which the lexer would give up. */
export function tokensOf(text: string, nestsComments: boolean): Token[] {
  const comments = nestsComments ? text.split("/*").length : 1;
  const closed = `${text}\n/*${" */".repeat(comments)}`;
  return tokenize({ name: "", text: closed, system: false }, nestsComments).filter(
    ({ offset }) => offset < text.length,
  );
}

export function quoted(value: string): string {
  return `"${value.replaceAll("\\", "\\\\")}"`;
}

function followsInclude(tokens: readonly Token[], at: number): boolean {
  return tokens[at - 1]?.text === "include" && tokens[at - 2]?.text === "#";
}

function callAround(tokens: readonly Token[], at: number): Pick<Literal, "callee" | "argument"> {
  let depth = 0;
  let argument = 0;
  for (let before = at - 1; before > Math.max(0, at - CALL_TOKENS); before--) {
    const { text } = tokens[before];
    if (";{}#".includes(text)) break;
    if (text === "(" && depth === 0) return { callee: tokens[before - 1].text, argument };
    if (text === "," && depth === 0) argument++;
    if (text === ")") depth++;
    if (text === "(") depth--;
  }
  return { callee: undefined, argument: 0 };
}

export class SourceText {
  /** In the project. */
  readonly path: string;
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly literals: readonly Literal[];
  /** By where each begins. A later change of the same place takes over from an earlier one. */
  readonly #changes = new Map<number, Edit>();

  constructor(path: string, text: string, nestsComments: boolean) {
    this.path = path;
    this.text = text;
    this.tokens = tokensOf(text, nestsComments);
    this.literals = this.tokens.flatMap((_, at) => this.#literalAt(at) ?? []);
  }

  /** Those that name their file. Each span takes in the quotes or the angle brackets. */
  get includes(): Include[] {
    return this.tokens.flatMap((token, at) => {
      if (!followsInclude(this.tokens, at)) return [];
      const from = token.offset;
      const isQuoted = token.kind === "string";
      const [line] = this.text.slice(from).split("\n", 1);
      const length = isQuoted ? token.length : line.indexOf(">") + 1;
      if (length === 0 || !(isQuoted || token.text === "<")) return [];
      return { from, to: from + length, path: line.slice(1, length - 1).trim(), isQuoted };
    });
  }

  get changedText(): string {
    return edited(
      this.text,
      [...this.#changes.values()].sort((a, b) => a.from - b.from),
    );
  }

  replace({ from, to }: Span, insert: string): void {
    this.#changes.set(from, { from, to, insert });
  }

  uses(name: string): boolean {
    return this.tokens.some(({ text }) => text === name);
  }

  #literalAt(at: number): Literal | undefined {
    const { tokens } = this;
    const { kind, text, offset, length, line } = tokens[at];
    if (kind !== "string" || followsInclude(tokens, at) || text.replaceAll("\\\\", "").includes("\\")) return undefined;
    const call = callAround(tokens, at);
    const before: Token | undefined = tokens[at - 1];
    const isMacro = tokens[at - 2]?.text === "define";
    const followsMacro = before?.kind === "name" && before.text !== "return" && !isMacro;
    const isContinuation = before?.kind === "string" || followsMacro || call.callee === "strcat";
    const value = text.slice(1, -1).replaceAll("\\\\", "\\");
    return { from: offset, to: offset + length, value, line, ...call, isContinuation, isMacro };
  }
}
