/** The report's tables: the functions of each file, and the members of each struct, union and class. */
import { type Language, type Pair, phrase } from "../program/language.ts";
import type { ReportedProgram } from "./source/program.ts";

export interface Column {
  readonly title: string;
  /** Of the table's width. */
  readonly share: number;
  readonly isCode: boolean;
}

export interface Table {
  readonly caption: string;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
}

const WORDS = {
  functions: ["Functions of {0}", "{0} 中的函数"],
  function: ["Function", "函数"],
  lines: ["Lines", "行号"],
  comment: ["Description", "说明"],
  record: ["{0} in {1}", "{1} 中的 {0}"],
  commented: ["{0}: {1}", "{0}：{1}"],
  type: ["Type", "类型"],
  member: ["Member", "成员"],
} satisfies Record<string, Pair>;

export function functionTables({ functions }: ReportedProgram, language: Language): Table[] {
  const columns = [
    { title: phrase(language, WORDS.function), share: 0.46, isCode: true },
    { title: phrase(language, WORDS.lines), share: 0.13, isCode: false },
    { title: phrase(language, WORDS.comment), share: 0.41, isCode: false },
  ];
  return [...new Set(functions.map(({ file }) => file))].map((file) => ({
    caption: phrase(language, WORDS.functions, file),
    columns,
    rows: functions
      .filter((each) => each.file === file)
      .map(({ heading, comment, written: { tokens }, start, close }) => [
        heading,
        `${tokens[start].line}-${tokens[close].line}`,
        comment,
      ]),
  }));
}

export function recordTables({ records }: ReportedProgram, language: Language): Table[] {
  const columns = [
    { title: phrase(language, WORDS.type), share: 0.25, isCode: true },
    { title: phrase(language, WORDS.member), share: 0.34, isCode: true },
    { title: phrase(language, WORDS.comment), share: 0.41, isCode: false },
  ];
  return records.map(({ name, file, comment, members }) => {
    const title = phrase(language, WORDS.record, name, file);
    return {
      caption: comment ? phrase(language, WORDS.commented, title, comment) : title,
      columns,
      rows: members.map((member) => [member.type, member.name, member.comment]),
    };
  });
}
