/** What the manual has to say about a place in the editor. */
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { type Entry, MANUAL, type Parameter } from "../../../../compiler/manual/index.ts";
import { openCalls } from "./call-at.ts";

/** A call is looked for in this many lines above the cursor. */
const LINES_BACK = 12;

export interface LibraryCall {
  entry: Entry;
  from: number;
  /** The one that the cursor is in. */
  parameter: Parameter | undefined;
}

export function isInText(state: EditorState, position: number): boolean {
  return /Comment|String|CharLiteral/.test(syntaxTree(state).resolveInner(position, -1).name);
}

/** The innermost call of the library round a position. */
export function libraryCallAt(state: EditorState, position: number): LibraryCall | undefined {
  const { doc } = state;
  const start = doc.line(Math.max(1, doc.lineAt(position).number - LINES_BACK)).from;
  for (const { name, from, argument } of openCalls(doc.sliceString(start, position)).reverse()) {
    const entry = MANUAL.get(name);
    if (!entry) continue;
    const last = entry.parameters.at(-1);
    const parameter = entry.parameters[argument] ?? (last?.name === "..." ? last : undefined);
    return { entry, from: start + from, parameter };
  }
  return undefined;
}

/** The library function whose name is at a position. A member of the same name, such as `file.read`, is none. */
export function libraryNameAt(
  state: EditorState,
  position: number,
): { entry: Entry; from: number; to: number } | undefined {
  const word = state.wordAt(position);
  if (!word || isInText(state, word.to) || isMember(state, word.from)) return undefined;
  const entry = MANUAL.get(state.sliceDoc(word.from, word.to));
  return entry && { entry, from: word.from, to: word.to };
}

export function isMember(state: EditorState, from: number): boolean {
  return /(\.|->|::)$/.test(state.sliceDoc(Math.max(0, from - 2), from));
}
