/** Shows a function's prototype while its arguments are typed, with the present one marked. */
import { type EditorState, type Extension, StateField } from "@codemirror/state";
import { showTooltip, type Tooltip } from "@codemirror/view";
import { libraryCallAt } from "./context.ts";
import { Prototype } from "./help-card.tsx";
import { mounted } from "./mount.ts";

function tooltipFor(state: EditorState): Tooltip | null {
  const call = libraryCallAt(state, state.selection.main.head);
  if (!call || call.entry.parameters.length === 0) return null;
  const prototype = <Prototype entry={call.entry} current={call.parameter} />;
  return { pos: call.from, above: true, create: () => mounted(prototype, "signature") };
}

/** Typing brings it up, and it stays while the cursor moves within a call. Reading code is left undisturbed. */
const signatureField = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, change) {
    const wasTyped = change.isUserEvent("input") || change.isUserEvent("delete");
    const hasMoved = change.docChanged || change.selection !== undefined;
    return wasTyped || (shown && hasMoved) ? tooltipFor(change.state) : shown;
  },
  provide: (field) => showTooltip.from(field),
});

export function signature(): Extension {
  return signatureField;
}
