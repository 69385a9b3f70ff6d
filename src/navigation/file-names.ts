/** The names in one file as the lexer sees them, and its macro definitions, whether or not `#if` lets them count. */
import { CompileError } from "../compiler/diagnostics.ts";
import { type Token, tokenize } from "../compiler/lexer.ts";

export interface MacroDefinition {
  readonly name: Token;
  /** Undefined for a macro without brackets. */
  readonly parameters: readonly Token[] | undefined;
  readonly body: readonly Token[];
}

export interface FileNames {
  /** As the editor has it. */
  readonly text: string;
  /** The same, with a comment that is left open closed at the end. */
  readonly readable: string;
  /** In order. A directive's own word is none, nor is a header's name. */
  readonly names: readonly Token[];
  readonly macros: readonly MacroDefinition[];
}

/** Undefined if a comment is never closed. */
export function tokensOf(name: string, text: string, nestsComments: boolean): Token[] | undefined {
  try {
    return tokenize({ name, text, system: false }, nestsComments);
  } catch (error) {
    if (error instanceof CompileError) return undefined;
    throw error;
  }
}

/** A line that a backslash continues is one with the next. */
export function linesOf(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [];
  for (const token of tokens) {
    if (token.startsLine) lines.push([]);
    lines[lines.length - 1].push(token);
  }
  return lines;
}

/** `rest` is what follows the name on a #define line. */
function macroDefinition(name: Token, rest: readonly Token[]): MacroDefinition {
  const hasBrackets = rest[0]?.text === "(" && rest[0].offset === name.offset + name.length;
  if (!hasBrackets) return { name, parameters: undefined, body: rest };
  const end = rest.findIndex(({ text }) => text === ")") + 1;
  return { name, parameters: rest.slice(0, end).filter(({ kind }) => kind === "name"), body: rest.slice(end) };
}

export function fileNames(file: string, text: string, nestsComments: boolean): FileNames {
  const whole = tokensOf(file, text, nestsComments);
  const readable = whole ? text : `${text}*/`;
  const names: Token[] = [];
  const macros: MacroDefinition[] = [];
  for (const line of linesOf(whole ?? tokensOf(file, readable, nestsComments) ?? [])) {
    const directive = line[0].text === "#" ? (line[1]?.text ?? "") : undefined;
    if (directive === "error" || (directive === "include" && line[2]?.kind !== "name")) continue;
    if (directive === "define" && line[2]?.kind === "name") macros.push(macroDefinition(line[2], line.slice(3)));
    for (const token of line.slice(directive === undefined ? 0 : 2)) if (token.kind === "name") names.push(token);
  }
  return { text, readable, names, macros };
}
