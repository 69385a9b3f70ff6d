/**
 * Lays a file out with clang-format. That is written for today's C++, so it is not shown `asm`, and it is not trusted:
 * only its blanks are taken, and only if the compiler's lexer finds the same tokens and directives afterwards.
 */
import type { Token } from "../compiler/lexer.ts";
import { MODIFIERS } from "../compiler/parser/keywords.ts";
import type { Pair } from "../program/language.ts";
import { Refusal } from "../program/refusal.ts";
import { type Edit, edited } from "./edits.ts";
import { linesOf, type MacroDefinition, tokensOf } from "./file-names.ts";

export type ClangFormat = (text: string, fileName: string, style: string) => string;

export interface FormatOptions {
  /** The project's. One that quotes its argument with `#` would show a change of blanks. */
  readonly macros: readonly MacroDefinition[];
  readonly nestsComments: boolean;
}

const OPEN_COMMENT: Pair = [
  "A comment is never closed, so the file was not formatted.",
  "有注释没有结束，因此未格式化。",
];
const WOULD_CHANGE: Pair = [
  "Formatting would change the meaning of line {0}, so the file was left as it is.",
  "格式化会改变第 {0} 行的含义，因此文件保持原样。",
];

/** As the editor indents. Long lines and tables keep the breaks that they have. */
const STYLE = {
  BasedOnStyle: "LLVM",
  Standard: "c++03",
  ColumnLimit: 0,
  BreakBeforeBraces: "Custom",
  IndentWidth: 4,
  TabWidth: 4,
  AccessModifierOffset: -4,
  IndentCaseLabels: true,
  SortIncludes: "Never",
  SortUsingDeclarations: "Never",
  ReflowComments: false,
  FixNamespaceComments: false,
  BreakStringLiterals: false,
  SkipMacroDefinitionBody: true,
  AllowShortFunctionsOnASingleLine: "Inline",
  MaxEmptyLinesToKeep: 2,
  AttributeMacros: [...MODIFIERS],
  ForEachMacros: [],
  IfMacros: [],
  StatementMacros: [],
};

const PLACEHOLDERS = /kept_as_written_(\d+)\s*;/g;

/** From `asm` to its closing brace, or else to a semicolon or the end of its line. Gives the position of its last token. */
function endOfAssembly(tokens: readonly Token[], start: number): number {
  const isBlock = tokens[start + 1].text === "{";
  let at = start + 1;
  for (; at + 1 < tokens.length && tokens[at].text !== (isBlock ? "}" : ";"); at++) {
    if (!isBlock && (tokens[at + 1].startsLine || tokens[at + 1].text === "}")) break;
  }
  return at;
}

/** The edits that put a plain statement in the place of each `asm` outside the directives. */
function assemblyMasks(all: readonly Token[]): Edit[] {
  const tokens = linesOf(all).flatMap((line) => (line[0].text === "#" ? [] : line));
  const masks: Edit[] = [];
  for (let at = 0; at + 1 < tokens.length; at++) {
    const next = tokens[at + 1];
    if (!/^_{0,2}asm$/.test(tokens[at].text) || (next.kind !== "name" && next.text !== "{")) continue;
    const from = tokens[at].offset;
    at = endOfAssembly(tokens, at);
    masks.push({ from, to: tokens[at].offset + tokens[at].length, insert: `kept_as_written_${masks.length};` });
  }
  return masks;
}

/** An opening brace stands on a line of its own if most of the file's of that sort do. */
function braceWrappingOf(tokens: readonly Token[]): Record<string, boolean | string> {
  const leads = { functions: 0, statements: 0, types: 0 };
  let depth = 0;
  for (const [at, { text, startsLine }] of tokens.entries()) {
    const before = tokens[at - 1];
    const vote = startsLine ? 1 : -1;
    if (text === "{" && before?.text === ")") leads[depth === 0 ? "functions" : "statements"] += vote;
    else if (text === "{" && before?.kind === "name" && depth === 0) leads.types += vote;
    if (text === "{") depth++;
    if (text === "}") depth--;
  }
  const ofFunctions = leads.functions > 0;
  const ofStatements = (leads.statements || leads.functions) > 0;
  const ofTypes = (leads.types || leads.functions) > 0;
  return {
    AfterFunction: ofFunctions,
    AfterControlStatement: ofStatements ? "Always" : "Never",
    AfterCaseLabel: ofStatements,
    BeforeElse: ofStatements,
    ...Object.fromEntries(["Struct", "Union", "Class", "Enum"].map((word) => [`After${word}`, ofTypes])),
  };
}

/** The edits of blanks that turn one text into the other, as far as they differ in nothing else. */
function blankEdits(before: string, after: string): { edits: Edit[]; end: number } {
  const endOfBlanks = (text: string, start: number): number => {
    let end = start;
    while (/[ \t\n\f\v]/.test(text[end] ?? "")) end++;
    return end;
  };
  const edits: Edit[] = [];
  for (let from = 0, start = 0; ; ) {
    const to = endOfBlanks(before, from);
    const end = endOfBlanks(after, start);
    const insert = after.slice(start, end);
    if (insert !== before.slice(from, to)) edits.push({ from, to, insert });
    if (to === before.length || before[to] !== after[end]) return { edits, end: to };
    from = to + 1;
    start = end + 1;
  }
}

/** What the compiler makes of each token. Lines count in a directive and in `asm`, as does a blank after a macro's name. */
function meaningsOf(tokens: readonly Token[]): string[] {
  const endsOfAssembly = new Set(assemblyMasks(tokens).map(({ to }) => to));
  return linesOf(tokens).flatMap((line) =>
    line.map(({ text, gap, offset, length }, at) => {
      if (endsOfAssembly.has(offset + length)) return `${text} ends asm`;
      if (line[0].text !== "#") return text;
      return at === 3 && text === "(" ? `${at} ${gap === ""} (` : `${at} ${text}`;
    }),
  );
}

/** Throws a `Refusal`. */
export function formatEdits(text: string, { macros, nestsComments }: FormatOptions, clangFormat: ClangFormat): Edit[] {
  const tokens = tokensOf("", text, nestsComments);
  if (!tokens) throw new Refusal(OPEN_COMMENT);
  const quoting = new Set(["assert"]);
  for (const { name, parameters, body } of [...macros, ...macros]) {
    if (parameters && body.some((token) => token.text === "#" || quoting.has(token.text))) quoting.add(name.text);
  }
  const style = { ...STYLE, BraceWrapping: braceWrappingOf(tokens), WhitespaceSensitiveMacros: [...quoting] };
  const masks = assemblyMasks(tokens);
  const formatted = clangFormat(edited(text, masks), "main.cc", JSON.stringify(style)).replace(
    PLACEHOLDERS,
    (whole, number: string) => {
      const mask = masks.at(Number(number));
      return mask ? text.slice(mask.from, mask.to) : whole;
    },
  );
  const { edits, end } = blankEdits(text, formatted);
  if (end < text.length) throw new Refusal(WOULD_CHANGE, text.slice(0, end).split("\n").length);
  const before = meaningsOf(tokens);
  const after = meaningsOf(tokensOf("", edited(text, edits), nestsComments) ?? []);
  const changed = before.findIndex((meaning, at) => meaning !== after[at]);
  if (changed >= 0) throw new Refusal(WOULD_CHANGE, tokens[changed].line);
  return edits;
}
