/** Puts a run of plain statements into boxes, and chooses between their comments and their code. */
import type { Token } from "../../compiler/lexer.ts";
import { words } from "../../compiler/parser/keywords.ts";
import { type Language, type Pair, phrase } from "../../program/language.ts";
import { joinLines } from "../source/written.ts";
import { widthOf } from "../text.ts";
import { type Span, type Step, spanOf } from "./steps.ts";

export interface Statement extends Span {
  readonly code: string;
  readonly isInputOutput: boolean;
  /** The comment above it, which is also about the statements that follow, up to an empty line. */
  readonly heading: string;
  /** The comment after it on its line. */
  readonly remark: string;
  readonly hasEmptyLineAbove: boolean;
}

const MORE: Pair = ["… {0} more, to line {1}", "… 另 {0} 条，至第 {1} 行"];

/** A box with more statements than this shows only its first ones. */
const MOST_IN_A_BOX = 4;
/** About three lines of a box. A longer comment explains the code, and does not name it. */
const WIDEST_LABEL = 560;

const INPUT_OUTPUT = words(`printf scanf puts gets putchar getchar cprintf cscanf cputs cgets getch getche putch bioskey
  outtext outtextxy fprintf fscanf fputs fgets fputc fgetc putc getc fread fwrite perror cin cout cerr`);

export function isInputOutput(tokens: readonly Token[]): boolean {
  return tokens.some(({ text }) => INPUT_OUTPUT.has(text));
}

/** Empty if the comment is too long to be a label. */
export function labelOf(comment: readonly string[]): string {
  const text = joinLines(comment);
  return widthOf(text) <= WIDEST_LABEL ? text : "";
}

/** Each group is under one comment, or has none. */
function groupsOf(statements: readonly Statement[]): Statement[][] {
  const groups: Statement[][] = [];
  for (const statement of statements) {
    const group = groups.at(-1);
    const isUnderHeading = group?.[0].heading && !statement.hasEmptyLineAbove;
    const isAsBare = group && !group[0].heading && !group[0].remark && !statement.remark;
    if (group && !statement.heading && (isUnderHeading || isAsBare)) group.push(statement);
    else groups.push([statement]);
  }
  return groups;
}

/** Input and output get boxes of their own, unless a long run of drawing would then fill the page. */
function byOutline(group: readonly Statement[]): (readonly Statement[])[] {
  const runs: Statement[][] = [];
  for (const statement of group) {
    const run = runs.at(-1);
    if (run?.[0].isInputOutput === statement.isInputOutput) run.push(statement);
    else runs.push([statement]);
  }
  return runs.length > MOST_IN_A_BOX ? [group] : runs;
}

function box(statements: readonly Statement[], text: readonly string[]): Step {
  const outline = statements.every((each) => each.isInputOutput) ? "input/output" : "process";
  return { kind: "box", outline, text, ...spanOf(statements) };
}

function boxOfCode(statements: readonly Statement[], language: Language): Step {
  // Where a box has several, the semicolons show where each one ends.
  const code = statements.map((statement) => statement.code + (statements.length > 1 ? ";" : ""));
  if (code.length <= MOST_IN_A_BOX) return box(statements, code);
  const shown = code.slice(0, MOST_IN_A_BOX - 1);
  return box(statements, [...shown, phrase(language, MORE, code.length - shown.length, spanOf(statements).lastLine)]);
}

export function boxesOf(statements: readonly Statement[], language: Language): Step[] {
  return groupsOf(statements).flatMap((group) => {
    const label = group[0].heading || group[0].remark;
    return label ? box(group, [label]) : byOutline(group).map((run) => boxOfCode(run, language));
  });
}
