/** What the debugger adds to CodeMirror: breakpoints in a gutter, and the line at which the program stands. */
import { type Extension, Prec, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  type BlockInfo,
  Decoration,
  type DecorationSet,
  EditorView,
  GutterMarker,
  gutter,
  lineNumbers,
} from "@codemirror/view";
import { followEdits } from "./follow-edits.ts";
import { breakpointsOf, type SavedBreakpoint, saveBreakpoints } from "./saved-breakpoints.ts";

/** A line that the debugger points at. */
export interface Pointer {
  path: string;
  line: number;
  /** Whether it is about to run, is waiting for a call to return, or has faulted. */
  kind: "next" | "caller" | "fault";
  /** The values of the variables that the line names. */
  values: string;
}

class Dot extends GutterMarker {
  override readonly elementClass: string;

  constructor(elementClass: string) {
    super();
    this.elementClass = elementClass;
  }
}

const PLAIN = new Dot("breakpoint");
const CONDITIONAL = new Dot("breakpoint conditional");

export const showBreakpoints = StateEffect.define<readonly SavedBreakpoint[]>();
export const showPointer = StateEffect.define<Pointer | undefined>();

function dotsFor(doc: Text, list: readonly SavedBreakpoint[]): RangeSet<GutterMarker> {
  const present = list.filter(({ line }) => line <= doc.lines);
  return RangeSet.of(
    present.map(({ line, condition }) => (condition ? CONDITIONAL : PLAIN).range(doc.line(line).from)),
  );
}

const dots = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update: (before, { effects, changes, newDoc }) => {
    const effect = effects.find((each) => each.is(showBreakpoints));
    return effect ? dotsFor(newDoc, effect.value) : before.map(changes);
  },
});

function decorationsFor(doc: Text, pointer: Pointer | undefined): DecorationSet {
  if (!pointer || pointer.line > doc.lines) return Decoration.none;
  // The values are an attribute, so that they are no part of what is selected or read out as the code.
  const attributes = { class: `pointed ${pointer.kind}`, "data-values": pointer.values };
  return Decoration.set(Decoration.line({ attributes }).range(doc.line(pointer.line).from));
}

const pointed = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (before, { effects, docChanged, newDoc }) => {
    const effect = effects.find((each) => each.is(showPointer));
    if (effect) return decorationsFor(newDoc, effect.value);
    // The program's lines are those of the text that it was compiled from.
    return docChanged ? Decoration.none : before;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function toggleBreakpoint(path: string, view: EditorView, position: number): void {
  const { number, text } = view.state.doc.lineAt(position);
  const all = breakpointsOf(path);
  const others = all.filter(({ line }) => line !== number);
  saveBreakpoints(
    path,
    others.length < all.length ? others : [...all, { line: number, text: text.trim(), condition: "" }],
  );
}

/** For the editor of one file. A click on a line's number counts too, which gives a finger more room. */
export function debuggerExtension(path: string): Extension {
  const click = (view: EditorView, { from }: BlockInfo): boolean => {
    toggleBreakpoint(path, view, from);
    return true;
  };
  const markers = (view: EditorView): RangeSet<GutterMarker> => view.state.field(dots);
  return [
    dots,
    pointed,
    Prec.high(gutter({ class: "breakpoint-gutter", markers, renderEmptyElements: true, domEventHandlers: { click } })),
    lineNumbers({ domEventHandlers: { click } }),
    followEdits(path),
  ];
}

/** Scrolls the code and not the page, which on a phone may be showing the variables. */
export function scrollToLine(view: EditorView, line: number): void {
  const { scrollDOM, state, defaultLineHeight } = view;
  const { top, bottom } = view.lineBlockAt(state.doc.line(Math.min(line, state.doc.lines)).from);
  const margin = 2 * defaultLineHeight;
  const isVisible =
    top - margin >= scrollDOM.scrollTop && bottom + margin <= scrollDOM.scrollTop + scrollDOM.clientHeight;
  if (!isVisible) scrollDOM.scrollTo({ top: top - scrollDOM.clientHeight / 2, left: 0 });
}
