/** The worker of the editor's Report: it reads one program, and draws for it until the dialog is closed. */
import { expose } from "comlink";
import { CHART_FONT_URL } from "../../fonts/chart-font.ts";
import type { Pair } from "../program/language.ts";
import type { Project } from "../program/project.ts";
import { Refusal, reasonOf } from "../program/refusal.ts";
import { callFigures, type Figure, flowFigures, fromMainDown, usualChoice } from "../report/figures.ts";
import type { Wording } from "../report/flow/statements.ts";
import type { Picture } from "../report/pictures.ts";
import { reportFiles, WORD_FILE } from "../report/report.ts";
import { type ReportedProgram, readProgram } from "../report/source/program.ts";
import { type Lacking, received, type SentFiles } from "./sent-files.ts";
import { writeZip } from "./zip-writer.ts";

/** A function is known by its place in the list of these. */
export interface ListedFunction {
  name: string;
  file: string;
  comment: string;
  isUsual: boolean;
}

/** A `Refusal` would lose its translation on the way to the page. */
export type OrReason<Result> = { result: Result; reason?: undefined } | { result?: undefined; reason: Pair };

export interface ReportRequest extends Wording {
  title: string;
  functions: readonly number[];
  screenshots: readonly Picture[];
  /** The Word file alone, or that and all the pictures in a zip. */
  format: "docx" | "zip";
}

const OFFLINE: Pair = [
  "The report's font or drawing code could not be fetched. Check the network.",
  "无法下载报告所需的字体或绘图程序，请检查网络。",
];

const WASM_URL = new URL("@resvg/resvg-wasm/index_bg.wasm", import.meta.url);

let program: ReportedProgram = { functions: [], records: [] };

async function fetched(url: URL): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Refusal(OFFLINE);
  return new Uint8Array(await response.arrayBuffer());
}

function read(project: Project, sent: SentFiles): OrReason<ListedFunction[]> & Lacking {
  const { files, lacking } = received(sent);
  try {
    program = readProgram(project, files);
  } catch (error) {
    return { reason: reasonOf(error), lacking };
  }
  const usual = usualChoice(program);
  const result = program.functions.map((each) => ({
    name: each.name,
    file: each.file,
    comment: each.comment,
    isUsual: usual.includes(each),
  }));
  return { result, lacking };
}

function preview(subject: number | "calls", wording: Wording): Figure[] {
  return subject === "calls"
    ? callFigures(program, wording.language)
    : flowFigures(program.functions[subject], wording);
}

async function make(
  request: ReportRequest,
  onProgress: (done: number, total: number) => void,
): Promise<OrReason<Uint8Array>> {
  try {
    const [wasm, font] = await Promise.all([fetched(WASM_URL), fetched(CHART_FONT_URL)]);
    const functions = fromMainDown(program).filter((each) =>
      request.functions.includes(program.functions.indexOf(each)),
    );
    const files = await reportFiles(program, { ...request, functions, tools: { wasm, font }, onProgress });
    return { result: (request.format === "docx" && files.get(WORD_FILE)) || (await writeZip(files)) };
  } catch (error) {
    return { reason: reasonOf(error) };
  }
}

const service = { read, preview, make };

export type ReportService = typeof service;

expose(service);
