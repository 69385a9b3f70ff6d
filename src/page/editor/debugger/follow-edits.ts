/** Keeps a file's breakpoints on their lines while it is edited, and brings them back when an edit is undone. */
import { invertedEffects } from "@codemirror/commands";
import { type ChangeSet, type Extension, StateEffect, type Text, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { breakpointsOf, relocate, type SavedBreakpoint, saveBreakpoints } from "./saved-breakpoints.ts";

/** Part of an undo: the line at `position` gets a breakpoint with this condition or, with none, loses its own. */
const putBack = StateEffect.define<{ position: number; condition?: string }>({
  map: (value, changes) => ({ ...value, position: changes.mapPos(value.position, 1) }),
});

/** A breakpoint goes with the first word of its line. If the whole line is replaced, it looks for it in the new text. */
export function followed(mark: SavedBreakpoint, before: Text, after: Text, changes: ChangeSet): SavedBreakpoint[] {
  if (mark.line > before.lines) return [];
  const { from, to, text } = before.line(mark.line);
  const start = to - text.trimStart().length;
  let candidates: SavedBreakpoint[] | undefined;
  changes.iterChangedRanges((fromBefore, toBefore, fromAfter, toAfter) => {
    const takesLine = fromBefore <= start && toBefore >= to && (fromBefore < from || toBefore > to);
    if (!takesLine) return;
    const linesAbove = after.lineAt(fromAfter).number - 1;
    const inserted = after.sliceString(fromAfter, toAfter).split("\n");
    const found = relocate(inserted, [{ ...mark, line: mark.line - linesAbove }]);
    candidates = found.map((each) => ({ ...each, line: each.line + linesAbove }));
  });
  const line = after.lineAt(changes.mapPos(start, 1));
  return candidates ?? [{ ...mark, line: line.number, text: line.text.trim() }];
}

/** By their new lines. Of two that come to share a line, the later stays. */
function allFollowed(
  list: readonly SavedBreakpoint[],
  before: Text,
  after: Text,
  changes: ChangeSet,
): Map<number, SavedBreakpoint> {
  return new Map(list.flatMap((mark) => followed(mark, before, after, changes)).map((mark) => [mark.line, mark]));
}

export function marksAfter(
  list: readonly SavedBreakpoint[],
  { startState, newDoc, changes, effects }: Transaction,
): SavedBreakpoint[] {
  const byLine = allFollowed(list, startState.doc, newDoc, changes);
  for (const effect of effects) {
    if (!effect.is(putBack)) continue;
    const { position, condition } = effect.value;
    const { number, text } = newDoc.lineAt(position);
    if (condition === undefined) byLine.delete(number);
    else byLine.set(number, { line: number, text: text.trim(), condition });
  }
  return [...byLine.values()].sort((a, b) => a.line - b.line);
}

/** What an undo of this edit must put right, beyond moving the breakpoints with the text. */
export function undoEffects(list: readonly SavedBreakpoint[], edit: Transaction): StateEffect<unknown>[] {
  if (!edit.docChanged) return [];
  const { doc } = edit.startState;
  const undone = edit.changes.invert(doc);
  const returned = [...allFollowed(marksAfter(list, edit), edit.newDoc, doc, undone).values()];
  const isIn = (marks: readonly SavedBreakpoint[], { line, condition }: SavedBreakpoint): boolean =>
    marks.some((mark) => mark.line === line && mark.condition === condition);
  const strays = returned.filter((mark) => !isIn(list, mark));
  const lost = list.filter((mark) => mark.line <= doc.lines && !isIn(returned, mark));
  return [
    ...strays.map(({ line }) => putBack.of({ position: doc.line(line).from })),
    ...lost.map(({ line, condition }) => putBack.of({ position: doc.line(line).from, condition })),
  ];
}

export function followEdits(path: string): Extension {
  return [
    invertedEffects.of((edit) => undoEffects(breakpointsOf(path), edit)),
    EditorView.updateListener.of(({ docChanged, transactions }) => {
      if (docChanged) saveBreakpoints(path, transactions.reduce(marksAfter, [...breakpointsOf(path)]));
    }),
  ];
}
