const STEPS: Readonly<Record<string, number | undefined>> = { ArrowDown: 1, ArrowUp: -1 };

/** Lets ↑ and ↓ move the focus among the parts of the element that has the handler. */
export function moveByArrows(event: KeyboardEvent, parts: string): void {
  const step = STEPS[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  const all = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(parts)];
  all.at((all.indexOf(document.activeElement as HTMLElement) + step) % all.length)?.focus();
}
