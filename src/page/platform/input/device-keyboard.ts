/** A phone's keyboard. Android sends no useful key events, only the edits that it is about to make to a field. */
import type { KeySender } from "./key-sender.ts";

/** An empty field reports no Backspace, so it always holds this. */
const PADDING = " ";

/** The keys that change one text into another. */
function retyping(from: string, to: string): string {
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  // Only ASCII was typed, so only that is taken back.
  return "\b".repeat(from.slice(same).replace(/[^ -~]/g, "").length) + to.slice(same);
}

export function listenToField(field: HTMLTextAreaElement, keys: KeySender): void {
  /** The word that the keyboard is still working on, and may rewrite. */
  let composed = "";
  const reset = (): void => {
    composed = "";
    field.value = PADDING;
    field.setSelectionRange(PADDING.length, PADDING.length);
  };
  field.addEventListener("beforeinput", (event) => {
    const { inputType, data } = event;
    if (inputType === "insertCompositionText") {
      keys.type(retyping(composed, data ?? ""));
      composed = data ?? "";
      return;
    }
    event.preventDefault();
    if (inputType === "insertLineBreak" || inputType === "insertParagraph") keys.type("\n");
    else if (inputType.startsWith("delete")) keys.type("\b");
    else if (!inputType.endsWith("Composition")) keys.type(data ?? "");
  });
  field.addEventListener("input", (event) => {
    if (!(event as InputEvent).isComposing) reset();
  });
  field.addEventListener("compositionend", reset);
  field.addEventListener("focus", reset);
}
