import { useEffect, useState } from "preact/hooks";
import { reportLoadFailure } from "../platform/notices.ts";
import { settings } from "../platform/settings.ts";

/** A module that is fetched the first time it is `wanted`. If it cannot be, the user is told and `onFailure` called. */
export function useModule<Module>(
  wanted: boolean,
  load: () => Promise<Module>,
  onFailure?: () => void,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (!wanted) return;
    load().then(setModule, () => {
      reportLoadFailure();
      onFailure?.();
    });
  }, [wanted]);
  return module;
}

/** Whether the user has a touch screen for a pointer, or has touched one. */
function useTouchScreen(): boolean {
  const [touched, setTouched] = useState(matchMedia("(pointer: coarse)").matches);
  useEffect(() => window.addEventListener("touchend", () => setTouched(true), { once: true }), []);
  return touched;
}

/** Whether keys are shown on the screen: by the user's setting, or else on a touch screen. */
export function useShowsTouchKeys(): boolean {
  const { touch } = settings.value;
  const hasTouchScreen = useTouchScreen();
  return touch === "auto" ? hasTouchScreen : touch === "on";
}

/** The device's pixels to one of CSS's, which changes with the zoom and from one monitor to another. */
export function usePixelRatio(): number {
  const [ratio, setRatio] = useState(devicePixelRatio);
  useEffect(() => {
    const query = matchMedia(`(resolution: ${ratio}dppx)`);
    const update = (): void => setRatio(devicePixelRatio);
    query.addEventListener("change", update);
    return (): void => query.removeEventListener("change", update);
  }, [ratio]);
  return ratio;
}
