/** Messages to the user, shown over the top of the page. */

import { signal } from "@preact/signals";
import { COMMON } from "./common-words.ts";
import { type Pair, say } from "./language.ts";

/** Notices are worded when shown, so that they follow a change of language. */
export type Wording = () => string;

export interface Notice {
  text: Wording;
  urgent?: boolean;
  /** Choosing one also closes the notice. With none, there is a button that only closes it. */
  actions?: readonly { label: Pair; run?(): void }[];
}

export const notices = signal<ReadonlyMap<string, Notice>>(new Map());

/** A notice replaces any earlier one on the same subject. */
export function notify(subject: string, notice: Notice): void {
  notices.value = new Map(notices.value).set(subject, notice);
}

export function dismiss(subject: string): void {
  const all = new Map(notices.value);
  if (all.delete(subject)) notices.value = all;
}

const NAMES_SHOWN = 8;

/** Names for a message, with a count of those that there is no room for. */
export function listed(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).join(", ");
  return names.length > NAMES_SHOWN ? `${shown} (+${names.length - NAMES_SHOWN})` : shown;
}

/** For news that a reload acts on. */
export const RELOAD_OR_CLOSE: Notice["actions"] = [
  { label: ["Reload", "重新加载"], run: (): void => location.reload() },
  { label: COMMON.close },
];

/** Gives one of the notices that are loaded on demand. */
export function notifyRarely(tell: (notices: typeof import("./rare-notices.ts")) => void): void {
  import("./rare-notices.ts").then(tell, reportLoadFailure);
}

export const LOAD_FAILED: Pair = [
  "That part of the page could not be loaded. Check the network, and reload.",
  "页面的这一部分未能加载。请检查网络，然后重新加载。",
];

/** A browser remembers a script that it could not load, and does not try again until the page is reloaded. */
export function reportLoadFailure(): void {
  notify("load", { text: () => say(LOAD_FAILED), urgent: true, actions: RELOAD_OR_CLOSE });
}
