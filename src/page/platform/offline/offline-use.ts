/** Has the site cached for use without a network, and tells the user what came of that. */
import { signal } from "@preact/signals";
import { type Pair, say } from "../language.ts";
import { listed, notify } from "../notices.ts";
import type { Caching } from "./caching.ts";
import { activeWorker } from "./isolation.ts";

const WORDS = {
  whole: ["This page now works without a network.", "本页现在可以离线使用。"],
  partly: [
    "Not all of this page works offline: the server did not give {0}. The next visit asks again.",
    "本页只有一部分可以离线使用：服务器没有提供 {0}。下次访问时会重试。",
  ],
  refused: ["This page does not work offline: the server did not give {0}.", "本页无法离线使用：服务器没有提供 {0}。"],
  unstored: [
    "This page does not work offline: it could not be fetched and stored in this browser.",
    "本页无法离线使用：未能下载并保存到本浏览器中。",
  ],
} satisfies Record<string, Pair>;

export const offlineCaching = signal<Caching>();

export function describeCaching({ isCached, missing }: Caching): string {
  if (missing.length === 0) return say(isCached ? WORDS.whole : WORDS.unstored);
  return say(isCached ? WORDS.partly : WORDS.refused, listed(missing));
}

function noteCaching(caching: Caching): void {
  offlineCaching.value = caching;
  if (!caching.isNews || (caching.isCached && caching.missing.length === 0)) return;
  notify("offline", { text: () => describeCaching(caching) });
}

/** Has the whole site cached. `entry` is the address of the page's script. */
export async function prepareOffline(entry: string): Promise<void> {
  try {
    navigator.serviceWorker.onmessage = ({ data }): void => noteCaching(data);
    (await activeWorker())?.postMessage(entry);
  } catch {
    // The page is isolated already, so all that is lost is offline use.
  }
}
