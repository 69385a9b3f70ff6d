/** A phone's keyboard. Android sends no useful key events, only the edits that it is about to make to a field. */
import type { KeySender } from "./key-sender.ts";

/** An empty field reports no Backspace, so it always holds this. */
const PADDING = " ";

/** The keys that change one text into another. */
function retyping(from: string, to: string): string {
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  return "\b".repeat(from.length - same) + to.slice(same);
}

export function listenToField(field: HTMLTextAreaElement, keys: KeySender): void {
  /** What has been typed of the word that the keyboard is still working on, and may rewrite. */
  let composed = "";
  const reset = (): void => {
    composed = "";
    field.value = PADDING;
    field.setSelectionRange(PADDING.length, PADDING.length);
  };
  const compose = (word: string): void => {
    keys.type(retyping(composed, word));
    composed = word;
  };
  field.addEventListener("beforeinput", (event) => {
    const { inputType, data } = event;
    if (inputType === "insertCompositionText") {
      // Its ASCII shows at once. The rest waits, since the program may lack it, and it could not be taken back then.
      compose((data ?? "").replace(/[^ -~]/g, ""));
      return;
    }
    if (inputType.includes("Composition")) return;
    event.preventDefault();
    if (inputType === "insertLineBreak" || inputType === "insertParagraph") keys.type("\n");
    else if (inputType.startsWith("delete")) keys.type("\b");
    else keys.type(data ?? "");
  });
  field.addEventListener("input", (event) => {
    if (!(event as InputEvent).isComposing) reset();
  });
  field.addEventListener("compositionend", ({ data }) => {
    compose(data);
    reset();
  });
  field.addEventListener("focus", reset);
}
