/** Ctrl+/ for a dialect that has no `//` comments: each line goes into a comment of its own, or comes out of one. */
import { type Extension, type Line, Prec, type StateCommand } from "@codemirror/state";
import { keymap } from "@codemirror/view";

const COMMENTED = /^(\s*)(?:\/\* ?((?:(?!\*\/).)*?) ?\*\/|\/\/ ?(.*))\s*$/;

/** Comments do not nest, so a backslash parts the marks of any that the line has. */
function commented(text: string): string {
  const [indent] = /^\s*/.exec(text) ?? [""];
  const inside = text.slice(indent.length).replace(/\*(?=\\*\/)|\/(?=\\*\*)/g, "$&\\");
  return `${indent}/* ${inside} */`;
}

function uncommented(text: string): string {
  const [, indent, inBlock, afterSlashes] = COMMENTED.exec(text) ?? [];
  return indent + (afterSlashes ?? inBlock.replace(/(\*(?=\\+\/)|\/(?=\\+\*))\\/g, "$1"));
}

export const toggleBlockComments: StateCommand = ({ state, dispatch }) => {
  const selected = new Map<number, Line>();
  for (const { from, to, empty } of state.selection.ranges) {
    // A selection that ends at the start of a line does not take that line in.
    const last = state.doc.lineAt(empty ? to : to - 1).number;
    for (let at = state.doc.lineAt(from).number; at <= last; at++) selected.set(at, state.doc.line(at));
  }
  const written = [...selected.values()].filter(({ text }) => text.trim() !== "");
  const lines = written.length > 0 ? written : [...selected.values()];
  const toggle = lines.every(({ text }) => COMMENTED.test(text)) ? uncommented : commented;
  const changes = state.changes(lines.map(({ from, to, text }) => ({ from, to, insert: toggle(text) })));
  // On an empty line the cursor goes into the new comment.
  const anchor = changes.mapPos(lines[0].from, -1) + lines[0].length + "/* ".length;
  dispatch(state.update({ changes, selection: written.length === 0 ? { anchor } : undefined, userEvent: "input" }));
  return true;
};

export const BLOCK_COMMENTS: Extension = Prec.high(keymap.of([{ key: "Mod-/", run: toggleBlockComments }]));
