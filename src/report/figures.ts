/** The report's drawings, with their captions and the names of their files. */
import { type Language, type Pair, phrase } from "../program/language.ts";
import { callTrees, type Graph } from "./call-tree.ts";
import type { Drawing } from "./drawing.ts";
import { flowCharts } from "./flow/chart.ts";
import { branchesOrLoops, type Wording } from "./flow/statements.ts";
import type { ReportedFunction, ReportedProgram } from "./source/program.ts";
import { svgOf } from "./svg.ts";
import { printable } from "./text.ts";

export interface Figure {
  /** Without an extension. It is not yet safe as a file's name. */
  readonly name: string;
  readonly caption: string;
  readonly width: number;
  readonly height: number;
  readonly svg: string;
}

const WORDS = {
  flow: ["Flow chart of {0}", "{0} 函数流程图"],
  part: ["Flow chart of {0}, part {1}", "{0} 函数流程图（第 {1} 部分）"],
  files: ["Calls between the files", "文件之间的调用关系"],
  calls: ["Calls in {0}", "{0} 的函数调用关系"],
  sheet: ["{0} ({1} of {2})", "{0}（{1}/{2}）"],
} satisfies Record<string, Pair>;

/** How many functions get a flow chart unless the user chooses. */
export const USUAL_CHARTS = 12;

function figureOf(drawing: Drawing, name: string, caption: string): Figure {
  return { name, caption, width: drawing.width, height: drawing.height, svg: svgOf(drawing, printable(caption)) };
}

export function flowFigures(source: ReportedFunction, wording: Wording): Figure[] {
  return flowCharts(source, wording).map((drawing, part) => {
    const caption = phrase(wording.language, part === 0 ? WORDS.flow : WORDS.part, source.name, part);
    return figureOf(drawing, `flow-${source.name}${part === 0 ? "" : `-part${part}`}`, caption);
  });
}

/** `main`, then what it calls, then what those call, and so on. Last come the functions that it never reaches. */
export function fromMainDown({ functions }: ReportedProgram): ReportedFunction[] {
  const ordered = new Set<ReportedFunction>();
  const called = new Set(functions.flatMap(({ callees }) => callees));
  const roots = [...functions.filter(({ name }) => name === "main"), ...functions.filter((each) => !called.has(each))];
  for (const root of [...roots, ...functions]) {
    const reached = new Set(ordered.has(root) ? [] : [root]);
    for (const caller of reached) {
      ordered.add(caller);
      for (const callee of caller.callees) if (!ordered.has(callee)) reached.add(callee);
    }
  }
  return [...ordered];
}

function reachOf(caller: ReportedFunction): number {
  const reached = new Set([caller]);
  for (const { callees } of reached) for (const callee of callees) reached.add(callee);
  return reached.size;
}

/** All of a small program's functions. Of a larger one's, `main` and those that branch or loop and lead to the most others. */
export function usualChoice(program: ReportedProgram): ReportedFunction[] {
  const ordered = fromMainDown(program);
  if (ordered.length <= USUAL_CHARTS) return ordered;
  const candidates = ordered.filter((each) => each.name === "main" || branchesOrLoops(each));
  const reaches = new Map(candidates.map((each) => [each, reachOf(each)]));
  const chosen = candidates.toSorted((a, b) => Number(reaches.get(b)) - Number(reaches.get(a))).slice(0, USUAL_CHARTS);
  return ordered.filter((each) => chosen.includes(each));
}

function treeFigures<Node>(graph: Graph<Node>, name: string, caption: string, language: Language): Figure[] {
  return callTrees(graph).map((drawing, at, { length }) =>
    length === 1
      ? figureOf(drawing, name, caption)
      : figureOf(drawing, `${name}-${at + 1}`, phrase(language, WORDS.sheet, caption, at + 1, length)),
  );
}

/** Which file calls which, if there are several; then the calls of each file's functions, if they make any. */
export function callFigures(program: ReportedProgram, language: Language): Figure[] {
  const functions = fromMainDown(program);
  const files = [...new Set(functions.map(({ file }) => file))];
  const functionsIn = (file: string): ReportedFunction[] => functions.filter((each) => each.file === file);
  const calleesIn = (file: string): ReportedFunction[] => functionsIn(file).flatMap(({ callees }) => callees);
  const betweenFiles: Graph<string> = {
    nodes: files,
    calleesOf: (file) => [...new Set(calleesIn(file).map((callee) => callee.file))].filter((other) => other !== file),
    nameOf: (file) => file,
    homeOf: () => "",
  };
  const withinFile = (file: string): Graph<ReportedFunction> => ({
    nodes: functionsIn(file),
    calleesOf: ({ callees }) => callees,
    nameOf: ({ name }) => name,
    homeOf: (callee) => callee.file,
  });
  return [
    ...(files.length > 1 ? treeFigures(betweenFiles, "modules", phrase(language, WORDS.files), language) : []),
    ...files
      .filter((file) => calleesIn(file).length > 0)
      .flatMap((file) => treeFigures(withinFile(file), `calls-${file}`, phrase(language, WORDS.calls, file), language)),
  ];
}
