/** For views that need the bytes of a file which may not have been read from the database yet. */
import { useEffect, useState } from "preact/hooks";
import { bytesInMemory, type Contents, fetchBytes } from "../../../bios/contents.ts";
import { reasonOf } from "../../program/refusal.ts";
import { download } from "../platform/download.ts";
import { type Pair, say } from "../platform/language.ts";
import { dismiss, notify, type Wording } from "../platform/notices.ts";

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

/** Shows a message, or with undefined takes it away. */
type Teller = (text: Wording | undefined) => void;

function tellInNotice(text: Wording | undefined): void {
  if (text) notify("download", { text });
  else dismiss("download");
}

/** A dialog covers the notices, and so has to `tell` the user itself. */
export async function downloadWhenFetched(
  name: string,
  fetching: Promise<Uint8Array>,
  tell: Teller = tellInNotice,
): Promise<void> {
  let hasTold = false;
  const timer = setTimeout(() => {
    hasTold = true;
    tell(() => say(PREPARING, name));
  }, QUICK_MS);
  try {
    download(name, await fetching);
    if (hasTold) tell(undefined);
  } catch (error) {
    tell(() => say(reasonOf(error)));
  } finally {
    clearTimeout(timer);
  }
}
