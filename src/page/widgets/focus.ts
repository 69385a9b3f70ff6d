export const SCREEN_ID = "screen";

export function focusScreen(): void {
  document.getElementById(SCREEN_ID)?.focus({ preventScroll: true });
}

/**
 * A control that was clicked would keep the focus, and take the next keys from the game. One that was reached by
 * keyboard (a click with no count) keeps it, so that the user does not lose their place.
 */
export function returnFocusAfterClick({ detail, target }: MouseEvent): void {
  const control =
    target instanceof Element
      ? target.closest("button, a, summary, label:has([type=checkbox]), [type=checkbox]")
      : null;
  if (detail === 0 || !control || control.closest("dialog, [data-keeps-focus]")) return;
  focusScreen();
  // A label gives the focus to its checkbox only after this event.
  if (control instanceof HTMLLabelElement) setTimeout(focusScreen);
}
