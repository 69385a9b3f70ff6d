import { useLayoutEffect, useRef } from "preact/hooks";

/** What each key does, by names such as "F7" and "Ctrl+F9". */
export type Shortcuts = Readonly<Record<string, () => void>>;

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"].filter(Boolean);
  return [...held, key.length === 1 ? key.toUpperCase() : key].join("+");
}

/** These keys are the view's wherever the focus is. Neither the code nor the program gets them. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const name = nameOf(event);
      if (!Object.hasOwn(latest.current, name) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      event.stopPropagation();
      latest.current[name]();
    };
    window.addEventListener("keydown", onKey, { capture: true });
    return (): void => window.removeEventListener("keydown", onKey, { capture: true });
  }, []);
}
