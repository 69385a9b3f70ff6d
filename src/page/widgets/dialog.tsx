import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COMMON } from "../platform/common-words.ts";
import { say } from "../platform/language.ts";
import { focusScreen } from "./focus.ts";
import { useSinglePresses } from "./single-press.ts";
import "./dialog.css";

interface Props {
  title: string;
  onClose(): void;
  /** Gives the focus to something when the dialog has gone. By default the screen gets it. */
  thenFocus?(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, thenFocus = focusScreen, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useSinglePresses();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return (): void => void setTimeout(thenFocus);
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={onClose}>
      <div class="title">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" class="button" onClick={onClose}>
          {say(COMMON.close)}
        </button>
      </div>
      {children}
    </dialog>
  );
}
