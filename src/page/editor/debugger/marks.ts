/** The user's breakpoints and watches, in `localStorage`. `docs/formats.md` has the format. */
import * as v from "valibot";
import { Store } from "../../platform/store.ts";

const KEY = "turbo-vga.debugger";
const VERSION = 1;

/** A breakpoint. By the text of its line it is found again in a file that was changed outside the editor. */
export interface Mark {
  line: number;
  text: string;
  condition: string;
}

export interface Marks {
  /** By the file's path, in the order of their lines. */
  breakpoints: Readonly<Record<string, readonly Mark[]>>;
  /** By the project's folder, with its slash. */
  watches: Readonly<Record<string, readonly string[]>>;
}

const SCHEMA = v.object({
  version: v.literal(VERSION),
  breakpoints: v.record(v.string(), v.array(v.object({ line: v.number(), text: v.string(), condition: v.string() }))),
  watches: v.record(v.string(), v.array(v.string())),
});

function stored(): Marks {
  try {
    return v.parse(SCHEMA, JSON.parse(localStorage.getItem(KEY) ?? ""));
  } catch {
    return { breakpoints: {}, watches: {} };
  }
}

export const marks = new Store<Marks>(stored());

function withList<Entry>(
  lists: Readonly<Record<string, readonly Entry[]>>,
  key: string,
  list: readonly Entry[],
): Record<string, readonly Entry[]> {
  return Object.fromEntries(Object.entries({ ...lists, [key]: list }).filter(([, each]) => each.length > 0));
}

/** Only the list that changes is written over, so two tabs do not undo each other's. */
function change(changed: (before: Marks) => Partial<Marks>): void {
  const before = stored();
  marks.update(changed(marks.state));
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...before, ...changed(before) }));
  } catch {
    // Storage is denied, of which the disk has warned. The marks hold until the page is closed.
  }
}

export function marksOf(path: string): readonly Mark[] {
  return Object.hasOwn(marks.state.breakpoints, path) ? marks.state.breakpoints[path] : [];
}

/** A line has one breakpoint at most. */
export function setMarks(path: string, list: readonly Mark[]): void {
  const inOrder = [...new Map(list.map((mark) => [mark.line, mark])).values()].sort((a, b) => a.line - b.line);
  if (JSON.stringify(inOrder) === JSON.stringify(marksOf(path))) return;
  change(({ breakpoints }) => ({ breakpoints: withList(breakpoints, path, inOrder) }));
}

/** A file that is renamed takes its breakpoints along. */
export function moveMarks(from: string, to: string): void {
  const list = marksOf(from);
  setMarks(from, []);
  setMarks(to, list);
}

export function watchesOf(folder: string): readonly string[] {
  return marks.state.watches[`${folder}/`] ?? [];
}

export function setWatches(folder: string, list: readonly string[]): void {
  change(({ watches }) => ({ watches: withList(watches, `${folder}/`, [...new Set(list)]) }));
}

export function moveWatches(from: string, to: string): void {
  const list = watchesOf(from);
  setWatches(from, []);
  setWatches(to, list);
}

/** Each goes to the nearest line that has its text. One whose line has gone is dropped. */
export function foundIn(lines: readonly string[], list: readonly Mark[]): Mark[] {
  return list.flatMap((mark) => {
    const same = lines.flatMap((text, at) => (text.trim() === mark.text ? [at + 1] : []));
    const [line] = same.sort((a, b) => Math.abs(a - mark.line) - Math.abs(b - mark.line));
    return line ? [{ ...mark, line }] : [];
  });
}
