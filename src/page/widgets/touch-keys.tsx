import type { JSX } from "preact";
import { useModule, useShowsTouchKeys } from "./hooks.ts";
import type { TouchControlsProps } from "./touch-controls.tsx";

/** A program's keys and the device's own keyboard, for any view. Where they are not wanted, nothing is shown or loaded. */
export function TouchKeys(props: TouchControlsProps): JSX.Element | null {
  const isShown = useShowsTouchKeys();
  const loaded = useModule(isShown, () => import("./touch-controls.tsx"));
  return isShown && loaded ? <loaded.TouchControls {...props} /> : null;
}
