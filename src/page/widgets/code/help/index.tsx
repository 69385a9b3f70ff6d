/** The manual in the editor: completion, the prototype while typing, and a function's card on F1 or under the pointer. */
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { type Pair, say } from "../../../platform/language.ts";
import { completion } from "./completion.tsx";
import { libraryCallAt, libraryNameAt } from "./context.ts";
import { HelpCard, type RunExample } from "./help-card.tsx";
import { mounted } from "./mount.ts";
import { signature } from "./signature.tsx";
import "./help.css";

export type { RunExample };

const NO_FUNCTION: Pair = [
  "Put the cursor on a library function, then press F1. Ctrl+Space lists them.",
  "把光标放在库函数上再按 F1。按 Ctrl+空格可列出所有库函数。",
];

const HOVER_MS = 600;

const showCard = StateEffect.define<Tooltip | null>();

/** The card that F1 opened. It goes when the user types or moves on. */
const cardField = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, change) {
    const asked = change.effects.find((effect) => effect.is(showCard));
    if (asked) return asked.value;
    return change.docChanged || change.selection ? null : shown;
  },
  provide: (field) => showTooltip.from(field),
});

function closeCard(view: EditorView): boolean {
  if (!view.state.field(cardField)) return false;
  view.dispatch({ effects: showCard.of(null) });
  view.focus();
  return true;
}

/** Opens the card of the function at the cursor, or of the call that the cursor is in, and gives it the focus. */
export function openHelp(view: EditorView, onRun?: RunExample): boolean {
  const { state } = view;
  const { head } = state.selection.main;
  const found = libraryNameAt(state, head) ?? libraryCallAt(state, head);
  const runAndClose: RunExample = (name, source) => {
    closeCard(view);
    onRun?.(name, source);
  };
  const content = found ? (
    <HelpCard entry={found.entry} onRun={onRun && runAndClose} />
  ) : (
    <p class="help-card" role="status">
      {say(NO_FUNCTION)}
    </p>
  );
  const create = (): ReturnType<Tooltip["create"]> => {
    const card = mounted(content, "help");
    card.dom.addEventListener("keydown", ({ key }) => key === "Escape" && closeCard(view));
    return card;
  };
  view.dispatch({ effects: showCard.of({ pos: found?.from ?? head, create }) });
  requestAnimationFrame(() => view.dom.querySelector<HTMLElement>("section.help-card")?.focus({ preventScroll: true }));
  return true;
}

/** Without `onRun`, examples can be read and not run. */
export function codeHelp(onRun?: RunExample): Extension {
  const hover = hoverTooltip(
    ({ state }, position) => {
      const found = libraryNameAt(state, position);
      if (!found || state.field(cardField)) return null;
      const card = <HelpCard entry={found.entry} onRun={onRun} />;
      return { pos: found.from, end: found.to, create: () => mounted(card, "help") };
    },
    { hoverTime: HOVER_MS, hideOnChange: true },
  );
  const help = (view: EditorView): boolean => openHelp(view, onRun);
  const keys = keymap.of([
    { key: "F1", run: help },
    { key: "Ctrl-F1", run: help },
    { key: "Escape", run: closeCard },
  ]);
  return [completion(), signature(), cardField, hover, Prec.high(keys)];
}
