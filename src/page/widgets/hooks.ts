import { useEffect, useState } from "preact/hooks";
import { type Pair, say } from "../platform/language.ts";
import { notify } from "../platform/notices.ts";

const WORDS = {
  loadFailed: [
    "That part of the page could not be loaded. Check the network and try again.",
    "页面的这一部分未能加载。请检查网络后重试。",
  ],
} satisfies Record<string, Pair>;

export function reportLoadFailure(): void {
  notify("load", { text: () => say(WORDS.loadFailed), urgent: true });
}

/** A module that is fetched the first time it is `wanted`. */
export function useModule<Module>(wanted: boolean, load: () => Promise<Module>): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (wanted) load().then(setModule, reportLoadFailure);
  }, [wanted, load]);
  return module;
}

/** Whether the user has a touch screen for a pointer, or has touched one. */
export function useTouchScreen(): boolean {
  const [touched, setTouched] = useState(matchMedia("(pointer: coarse)").matches);
  useEffect(() => window.addEventListener("touchend", () => setTouched(true), { once: true }), []);
  return touched;
}
