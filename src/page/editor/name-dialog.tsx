/** Asks for a name, and stays open with the reason for as long as the name is refused. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reasonOf } from "../../program/refusal.ts";
import { type Pair, say } from "../platform/language.ts";
import { Dialog } from "../widgets/dialog.tsx";

const NAME: Pair = ["Name", "名称"];
const OK: Pair = ["OK", "确定"];

export interface Question {
  title: Pair;
  suggestion: string;
  /** A phone's keyboard types a file's name in capitals, but not a name in the code. */
  keepsCase?: boolean;
  /** Throws or rejects if the name will not do. */
  use(name: string): void | Promise<void>;
}

export function focusCode(): void {
  if (!document.querySelector("dialog[open]")) document.querySelector<HTMLElement>(".cm-content")?.focus();
}

export function NameDialog({ question, onClose }: { question: Question; onClose(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<Pair>();
  useLayoutEffect(() => {
    field.current?.focus();
    const { suggestion } = question;
    field.current?.setSelectionRange(suggestion.lastIndexOf("/") + 1, suggestion.replace(/\.[^./]*$/, "").length);
  }, [question]);
  const isBusy = useRef(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await question.use(field.current?.value.trim() ?? "");
      onClose();
    } catch (error) {
      setRefusal(reasonOf(error));
    }
    isBusy.current = false;
  };
  return (
    <Dialog title={say(question.title)} onClose={onClose} thenFocus={focusCode}>
      <form class="row naming" onSubmit={submit}>
        <label class="field">
          {say(NAME)}
          <input
            ref={field}
            defaultValue={question.suggestion}
            autoCapitalize={question.keepsCase ? "off" : "characters"}
            spellcheck={false}
          />
        </label>
        <button type="submit" class="button">
          {say(OK)}
        </button>
      </form>
      {refusal && (
        <div class="refusal" role="alert">
          {say(refusal)}
        </div>
      )}
    </Dialog>
  );
}
