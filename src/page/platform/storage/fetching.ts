/** For views that need the bytes of a file which may not have been read from the database yet. */
import { useEffect, useState } from "preact/hooks";
import { bytesInMemory, type Contents, fetchBytes } from "../../../../bios/contents.ts";
import { reasonOf } from "../../../program/refusal.ts";
import { download } from "../download.ts";
import { say } from "../language.ts";
import { notify } from "../notices.ts";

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
  fetching.then((bytes) => download(name, bytes), reportUnreadable);
}
