/** Marks, in the gutter, the lines that a run never reached. */
import { type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

class UnrunMarker extends GutterMarker {
  override elementClass = "unrun";
}

const MARKER = new UnrunMarker();

/** Replaces the marks. Lines count from 1. */
export const setUnrunLines = StateEffect.define<readonly number[]>();

const marks = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update: (before, { effects, newDoc, docChanged }) => {
    const lines = effects.find((effect) => effect.is(setUnrunLines))?.value as readonly number[] | undefined;
    // What is known of one text says nothing of the next.
    if (!lines) return docChanged ? RangeSet.empty : before;
    const present = lines.filter((line) => line <= newDoc.lines);
    const ranges = present.map((line) => MARKER.range(newDoc.line(line).from));
    return RangeSet.of(ranges, true);
  },
  provide: (field) => gutterLineClass.from(field),
});

const LOOK = EditorView.baseTheme({
  ".cm-gutters .cm-gutterElement.unrun": { backgroundColor: "#ffc857", color: "#221a05" },
});

export function unrunLines(): Extension {
  return [marks, LOOK];
}
