import { useLayoutEffect, useRef } from "preact/hooks";
import { SCREEN_ID } from "../widgets/focus.ts";

/** What each key does, by names such as "F7" and "Ctrl+F9". */
export type Shortcuts = Readonly<Record<string, () => void>>;

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"].filter(Boolean);
  return [...held, key.length === 1 ? key.toUpperCase() : key].join("+");
}

/** These keys are the view's wherever the focus is, but for those that a program gets while its screen has the focus. */
export function useShortcuts(shortcuts: Shortcuts, leftToScreen: readonly string[] = []): void {
  const latest = useRef({ shortcuts, leftToScreen });
  latest.current = { shortcuts, leftToScreen };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const name = nameOf(event);
      const { shortcuts: present, leftToScreen: left } = latest.current;
      if (!Object.hasOwn(present, name) || document.querySelector("dialog[open]")) return;
      if (left.includes(name) && document.activeElement?.closest(`#${SCREEN_ID}`)) return;
      event.preventDefault();
      event.stopPropagation();
      present[name]();
    };
    window.addEventListener("keydown", onKey, { capture: true });
    return (): void => window.removeEventListener("keydown", onKey, { capture: true });
  }, []);
}
