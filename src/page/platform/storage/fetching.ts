/** For views that need the bytes of a file which may not have been read from the database yet. */
import { useEffect, useState } from "preact/hooks";
import { bytesInMemory, type Contents, fetchBytes } from "../../../../bios/contents.ts";
import { reasonOf } from "../../../program/refusal.ts";
import { download } from "../download.ts";
import { type Pair, say } from "../language.ts";
import { dismiss, notify } from "../notices.ts";

const PREPARING: Pair = ["Preparing {0}…", "正在准备 {0}…"];
/** A download that starts sooner than this needs no notice. */
const QUICK_MS = 500;

export function reportUnreadable(error: unknown): void {
  notify("unreadable", { text: () => say(reasonOf(error)), urgent: true });
}

/** Undefined until they have come, or if there is no file. */
export function useBytes(contents: Contents | undefined): Uint8Array | undefined {
  const [, setFetched] = useState<Uint8Array>();
  const bytes = bytesInMemory(contents);
  useEffect(() => {
    if (contents && !bytes) fetchBytes(contents).then(setFetched, reportUnreadable);
  }, [contents]);
  return bytes;
}

export function downloadWhenFetched(name: string, fetching: Promise<Uint8Array>): void {
  const timer = setTimeout(() => notify(name, { text: () => say(PREPARING, name) }), QUICK_MS);
  void fetching
    .then((bytes) => download(name, bytes), reportUnreadable)
    .finally(() => {
      clearTimeout(timer);
      dismiss(name);
    });
}
