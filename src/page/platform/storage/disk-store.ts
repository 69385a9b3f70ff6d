/** The machine's disk: in memory, written through to IndexedDB, and kept the same in every tab. */

import type { Contents } from "../../../../bios/contents.ts";
import { COMMON } from "../common-words.ts";
import { type Pair, say } from "../language.ts";
import { dismiss, listed, notify, notifyRarely } from "../notices.ts";
import { Store } from "../store.ts";
import { DATABASE, Database } from "./database.ts";
import { type Changes, type Files, withChanges } from "./files.ts";

const CONFLICT_KEPT: Pair = [
  "Another tab saved at the same moment. Its version is kept as {0}.",
  "另一个标签页同时进行了保存，它的版本已保留为 {0}。",
];

export function warnOfStorage(): void {
  notify("storage", { text: () => say(COMMON.storageFailed), urgent: true });
}

export class DiskStore extends Store<{ files: Files }> {
  /** Hears of each change that the running program did not make itself. */
  onOutsideChange: (changes: Changes) => void = (): void => undefined;
  /** Resolves when every change so far has been stored, with true, or has failed to be. */
  settled: Promise<boolean> = Promise.resolve(true);
  readonly #database = new Database(() => this.#saveSoon());
  readonly #otherTabs = new BroadcastChannel(DATABASE);
  /** For each file that is not stored yet, what this tab believes the database to hold. */
  readonly #unsaved = new Map<string, Contents | undefined>();
  /** Whether a save is waiting for its turn. It will store whatever has changed by then. */
  #isSaveDue = false;
  #persistence: Promise<boolean> | undefined;

  constructor() {
    super({ files: new Map() });
    this.#otherTabs.onmessage = ({ data }: MessageEvent<Changes>): void => {
      const changes = new Map([...data].filter(([name]) => !this.#unsaved.has(name)));
      this.#applyFromOutside(changes);
      notifyRarely(({ tellOfOtherTab }) => tellOfOtherTab([...data.keys()]));
    };
  }

  async load(): Promise<void> {
    try {
      this.update({ files: await this.#database.read() });
    } catch {
      warnOfStorage();
    }
  }

  /** Whether a change is not in the database yet. */
  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** A write by the running program, which saw `previous` in the file. */
  written(name: string, bytes: Contents | undefined, previous: Contents | undefined): void {
    if (!this.#unsaved.has(name)) this.#unsaved.set(name, previous);
    this.update({ files: withChanges(this.state.files, new Map([[name, bytes]])) });
    this.#saveSoon();
  }

  /** Changes by the user. They are stored together or not at all. */
  change(changes: Changes): void {
    for (const name of changes.keys()) {
      if (!this.#unsaved.has(name)) this.#unsaved.set(name, this.state.files.get(name));
    }
    this.#applyFromOutside(changes);
    this.#saveSoon();
  }

  /** Asks the browser, once, never to erase the disk of its own accord. False if it will not promise that. */
  persist(): Promise<boolean> {
    this.#persistence ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
    return this.#persistence;
  }

  #applyFromOutside(changes: Changes): void {
    this.update({ files: withChanges(this.state.files, changes) });
    this.onOutsideChange(changes);
  }

  #saveSoon(): void {
    void this.persist();
    if (this.#isSaveDue) return;
    this.#isSaveDue = true;
    this.settled = this.settled.then(async () => {
      this.#isSaveDue = false;
      try {
        await this.#save();
        return true;
      } catch {
        this.#database.disconnect();
        warnOfStorage();
        return false;
      }
    });
  }

  /** Stores all that is unsaved, so a failure is made good by the next save. */
  async #save(): Promise<void> {
    const whole = this.state.files;
    const expected = new Map(this.#unsaved);
    const changes = new Map([...expected.keys()].map((name) => [name, whole.get(name)]));
    const rescued = await this.#database.commit({ changes, expected, whole });
    for (const [name, bytes] of changes) {
      if (this.state.files.get(name) === bytes) this.#unsaved.delete(name);
      else this.#unsaved.set(name, bytes);
    }
    dismiss("storage");
    if (changes.size > 0) this.#otherTabs.postMessage(new Map([...changes, ...rescued]));
    if (rescued.size === 0) return;
    this.#applyFromOutside(rescued);
    notify("conflict", { text: () => say(CONFLICT_KEPT, listed([...rescued.keys()])), urgent: true });
  }
}
