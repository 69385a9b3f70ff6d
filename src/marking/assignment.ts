/**
 * An assignment, read from its folder:
 *
 *   reference/    a project: the right answer
 *   cases/        each a .txt of typed input, or a .json tape
 *   starter/      optional: a project to start from
 *   task.md       optional, as is task.zh.md
 */

import { readBytes } from "../../bios/contents.ts";
import { decodeTyped } from "../compiler/encoding.ts";
import { guessEncoding } from "../compiler/encoding-guess.ts";
import { GBK } from "../program/encodings.ts";
import type { Pair } from "../program/language.ts";
import { isSource, type Project } from "../program/project.ts";
import { concerning, Refusal } from "../program/refusal.ts";
import { blankTape, type Tape } from "../program/tape.ts";
import { parseTape } from "../program/tape-file.ts";
import { findProjects, gather } from "../project/gather.ts";
import { filesIn, type Heap, unwrap } from "../project/heap.ts";
import { isClutter, type Limits, Room } from "../project/room.ts";

export const ASSIGNMENT_LIMITS: Limits = { files: 2048, bytes: 64 * 1024 * 1024 };
/** The reference's pictures are all held in memory. A case without shots has one. */
export const MAX_PICTURES = 200;

const REFUSALS = {
  noReference: [
    "an assignment needs a folder reference/, with the right answer",
    "作业需要有 reference/ 文件夹，里面放参考答案",
  ],
  noCases: [
    "an assignment needs a folder cases/, with a .txt or a .json file for each case; an empty .txt types nothing",
    "作业需要有 cases/ 文件夹，每个用例是一个 .txt 或 .json 文件；空的 .txt 表示没有输入",
  ],
  notCase: ["a case must be a .txt of typed input or a .json tape", "用例必须是 .txt（键入的文字）或 .json（磁带）"],
  severalMains: ["there must be one program, not {0}: {1}", "只能有一个程序，而这里有 {0} 个：{1}"],
  tooManyPictures: ["the cases have {0} pictures, and may have {1}", "用例共有 {0} 幅画面，最多只能有 {1} 幅"],
} satisfies Record<string, Pair>;

/** A project, and the files that its paths lead to. */
export interface Work {
  project: Project;
  files: Heap;
}

export interface Case {
  /** Its file's, such as `small.txt`. */
  name: string;
  tape: Tape;
  input?: string;
}

export interface Assignment {
  /** All that its folder holds. */
  files: Heap;
  reference: Work;
  /** In the order of their names, with numbers taken as numbers. */
  cases: Case[];
  starter?: Work;
  /** In Markdown. Either language stands in for the other. */
  task?: Pair;
}

function onlyWork(files: Heap): Work {
  const projects = findProjects(files);
  if (projects.length === 1) return { files, project: projects[0] };
  throw new Refusal(REFUSALS.severalMains, projects.length, projects.map(({ sources }) => sources[0]).join(", "));
}

function workIn(heap: Heap, folder: string): Work | undefined {
  const files = filesIn(heap, folder);
  return files.size === 0 ? undefined : concerning(`${folder}/`, () => onlyWork(gather(files).files));
}

function readCase(name: string, bytes: Uint8Array, encoding: string | undefined): Case {
  if (/\.json$/i.test(name)) return { name, tape: parseTape(bytes) };
  if (/\.txt$/i.test(name)) return { name, tape: blankTape(), input: decodeTyped(bytes, encoding) };
  throw new Refusal(REFUSALS.notCase);
}

function casesIn(heap: Heap, encoding: string | undefined): Case[] {
  // Hidden files, a read-me and an editor's backups are no cases, and no mistakes either.
  const files = [...filesIn(heap, "cases")].filter(([name]) => !/(^|\/)\.|\.(md|bak)$|~$/i.test(name));
  const cases = files.map(([name, bytes]) =>
    concerning(`cases/${name}`, () => readCase(name, readBytes(bytes), encoding)),
  );
  if (cases.length === 0) throw new Refusal(REFUSALS.noCases);
  const pictures = cases.reduce((sum, { tape }) => sum + Math.max(1, tape.shots.length), 0);
  if (pictures > MAX_PICTURES) throw new Refusal(REFUSALS.tooManyPictures, pictures, MAX_PICTURES);
  return cases.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

function taskIn(heap: Heap): Pair | undefined {
  const textOf = (name: string): string | undefined => {
    const bytes = [...heap].find(([path]) => path.toLowerCase() === name)?.[1];
    return bytes && decodeTyped(readBytes(bytes));
  };
  const english = textOf("task.md") ?? textOf("task.zh.md");
  return english === undefined ? undefined : [english, textOf("task.zh.md") ?? english];
}

/** The assignment's own folder: folders around it are taken off. */
function opened(given: Heap): Heap {
  const heap = new Map([...given].filter(([path]) => !path.endsWith("/") && !isClutter(path)));
  // With nothing beside it, `reference/` would be taken for a folder around the assignment.
  return unwrap(heap, "reference");
}

/** Whether these files are meant as an assignment, if only as a faulty one, rather than as a project. */
export function isAssignment(given: Heap): boolean {
  const heap = opened(given);
  const has = (folder: string): boolean => filesIn(heap, folder).size > 0;
  if (has("reference") && has("cases")) return true;
  const sources = [...heap.keys()].filter(isSource);
  return (has("reference") || has("cases")) && sources.every((path) => /^(reference|starter)\//i.test(path));
}

/** A case may be a single word, which alone is too little to judge by. */
function guessForCases(heap: Heap): string | undefined {
  const texts = [...heap].filter(([path]) => /^cases\/.*\.txt$|^reference\/.*\.(c|cpp|h|hpp)$/i.test(path));
  return guessEncoding(texts.map(([, contents]) => readBytes(contents))) === GBK ? GBK : undefined;
}

/** Takes a folder's files, whose cases may be in a named encoding. Throws a `Refusal` that names what is wrong. */
export function readAssignment(given: Heap, encoding?: string): Assignment {
  const heap = opened(given);
  const room = new Room(ASSIGNMENT_LIMITS);
  for (const { length } of heap.values()) room.take(length);
  const reference = workIn(heap, "reference");
  if (!reference) throw new Refusal(REFUSALS.noReference);
  const cases = casesIn(heap, encoding ?? reference.project.encoding ?? guessForCases(heap));
  return { files: heap, reference, cases, starter: workIn(heap, "starter"), task: taskIn(heap) };
}
