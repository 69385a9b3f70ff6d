/** The worker that answers the editor's questions about names. It starts at the first question, and Run never waits for it. */
import { expose } from "comlink";
import type { Edit } from "../navigation/edits.ts";
import { type Answer, Navigator, type Snapshot } from "../navigation/navigator.ts";

export class NavigationWorker extends Navigator {
  /** The formatter takes megabytes, so it is fetched when it is first needed. Undefined if that fails. */
  async loadAndFormat(snapshot: Snapshot, file: string): Promise<Answer<Edit[]> | undefined> {
    const formatter = await import("@wasm-fmt/clang-format/vite")
      .then(async ({ default: start, format }) => start().then(() => format))
      .catch(() => undefined);
    return formatter && this.format(snapshot, file, formatter);
  }
}

expose(new NavigationWorker());
