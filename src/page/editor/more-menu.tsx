/** The toolbar's one menu, for what is done to a project now and then. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Pair, say } from "../platform/language.ts";
import { reportLoadFailure } from "../platform/notices.ts";
import type { EditorContext } from "./editor-context.ts";
import { type EntryDialog, MENU_ENTRIES, type MenuEntry } from "./menu-entries.ts";
import "./more-menu.css";

const MORE: Pair = ["More", "更多"];

const STEPS: Readonly<Record<string, number | undefined>> = { ArrowDown: 1, ArrowUp: -1 };

export function MoreMenu({ editor }: { editor: EditorContext }): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [shown, setShown] = useState<{ Dialog: EntryDialog }>();

  useEffect(() => {
    if (!isOpen) return undefined;
    const closeIfOutside = ({ target }: Event): void => {
      if (!menu.current?.contains(target as Node)) setOpen(false);
    };
    const onKey = (event: KeyboardEvent): void => {
      const buttons = [...(menu.current?.querySelectorAll("button") ?? [])];
      const step = STEPS[event.key];
      if (step) {
        event.preventDefault();
        const at = buttons.indexOf(document.activeElement as HTMLButtonElement);
        buttons.at((at + step) % buttons.length)?.focus();
      } else if (event.key === "Escape") {
        setOpen(false);
        buttons[0].focus();
      }
    };
    const closing = new AbortController();
    const { signal } = closing;
    document.addEventListener("pointerdown", closeIfOutside, { signal });
    document.addEventListener("focusin", closeIfOutside, { signal });
    document.addEventListener("keydown", onKey, { signal });
    return (): void => closing.abort();
  }, [isOpen]);

  const choose = ({ run, loadDialog }: MenuEntry): void => {
    setOpen(false);
    run?.(editor);
    loadDialog?.().then((Dialog) => setShown({ Dialog }), reportLoadFailure);
  };
  return (
    <div class="more-menu" ref={menu}>
      <button type="button" class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {say(MORE)}
      </button>
      {isOpen && (
        <ul>
          {MENU_ENTRIES.filter((entry) => entry.isOffered?.(editor) ?? true).map((entry) => (
            <li key={entry.title[0]}>
              <button type="button" aria-label={say(entry.title)} onClick={() => choose(entry)}>
                {say(entry.title)}
                <small>{say(entry.about)}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
      {shown && <shown.Dialog editor={editor} onClose={() => setShown(undefined)} />}
    </div>
  );
}
