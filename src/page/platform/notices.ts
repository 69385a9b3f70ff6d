/** Messages to the user, shown over the top of the page. */
import type { Pair } from "./language.ts";
import { Store } from "./store.ts";

/** Notices are worded when shown, so that they follow a change of language. */
export type Wording = () => string;

export interface Notice {
  text: Wording;
  urgent?: boolean;
  /** Choosing one also closes the notice. With none, there is a button that only closes it. */
  actions?: readonly { label: Pair; run?(): void }[];
}

export const notices = new Store<{ all: ReadonlyMap<string, Notice> }>({ all: new Map() });

/** A notice replaces any earlier one on the same subject. */
export function notify(subject: string, notice: Notice): void {
  notices.update({ all: new Map(notices.state.all).set(subject, notice) });
}

export function dismiss(subject: string): void {
  const all = new Map(notices.state.all);
  if (all.delete(subject)) notices.update({ all });
}
