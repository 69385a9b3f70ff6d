/** The machine's disk: listed in memory, written through to IndexedDB, and kept the same in every tab. */

import { signal } from "@preact/signals";
import { bytesInMemory, type Contents, fetchBytes } from "../../../bios/contents.ts";
import type { FileWrite } from "../../worker/file-writes.ts";
import { COMMON } from "../platform/common-words.ts";
import { say } from "../platform/language.ts";
import { dismiss, notify, notifyRarely } from "../platform/notices.ts";
import { commitTo } from "./commit.ts";
import { DATABASE, Database, FIRST_DATABASE } from "./database.ts";
import { type Changes, type DiskState, type Files, type NameChanges, withChanges } from "./files.ts";

/** A path that surely needs no short names. */
const DOS_PATH = /^([A-Z\d_]{1,8}(\.[A-Z\d_]{1,3})?(\/|$))+$/;

/** What a tab tells the others when it has saved. They read the rest from the database. */
interface News {
  paths: string[];
  names: NameChanges;
}

export function warnOfStorage(): void {
  notify("storage", { text: () => say(COMMON.storageFailed), urgent: true });
}

export class DiskStore {
  readonly #state = signal<DiskState>({ files: new Map(), shortNames: new Map() });
  /** Hears of each change that the running program did not make itself. */
  onOutsideChange: (changes: Changes, names: NameChanges) => void = (): void => undefined;
  /** Resolves when every change so far has been stored, with true, or has failed to be. */
  settled: Promise<boolean> = Promise.resolve(true);
  readonly #database = new Database(() => this.#saveSoon());
  readonly #otherTabs = new BroadcastChannel(DATABASE);
  /** For each file that is not stored yet, what this tab believes the database to hold. */
  readonly #unsaved = new Map<string, Contents | undefined>();
  readonly #unsavedNames = new Map<string, string | undefined>();
  /** Whether a save is waiting for its turn. It will store whatever has changed by then. */
  #isSaveDue = false;
  #persistence: Promise<boolean> | undefined;
  #loaded: Promise<void> | undefined;
  #chooseKept: (files: Files) => Contents[] = (): Contents[] => [];
  /** A large import takes seconds to store. */
  readonly #askToStay = (event: Event): void => {
    if (this.hasUnsaved) event.preventDefault();
  };

  constructor() {
    this.#otherTabs.onmessage = async ({ data }: MessageEvent<News>): Promise<void> => {
      await this.load();
      await this.refresh(data.paths, data.names);
      notifyRarely(({ tellOfOtherTab }) => tellOfOtherTab(data.paths));
    };
  }

  get state(): DiskState {
    return this.#state.value;
  }

  /** Calls `watcher` now and after each change. Gives the function that stops it. */
  watch(watcher: (state: DiskState) => void): () => void {
    return this.#state.subscribe(watcher);
  }

  /** Reads the list of the files, and none of their bytes. */
  load(): Promise<void> {
    this.#loaded ??= this.#load().catch(warnOfStorage);
    return this.#loaded;
  }

  /** Whether a change is not in the database yet. */
  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** From now on the files that `choose` picks are fetched before anyone sees them, so `readBytes` works on them. */
  async keepInMemory(choose: (files: Files) => Contents[]): Promise<void> {
    await this.load();
    this.#chooseKept = choose;
    await this.#inTurn(() => this.#fetchKept(this.state.files));
  }

  /** A write by the running program. */
  written({ name, contents, previous, shortName }: FileWrite): void {
    if (!this.#unsaved.has(name)) this.#unsaved.set(name, previous);
    const names = new Map(shortName ? [[name, shortName]] : []);
    if (shortName) this.#unsavedNames.set(name, shortName);
    this.#apply(new Map([[name, contents]]), names);
    this.#saveSoon();
  }

  /** Changes by the user. They are stored together or not at all. */
  change(changes: Changes): void {
    for (const name of changes.keys()) {
      if (!this.#unsaved.has(name)) this.#unsaved.set(name, this.state.files.get(name));
    }
    this.#applyFromOutside(changes);
    this.#saveSoon();
    addEventListener("beforeunload", this.#askToStay);
  }

  /** Takes on what the database has under these paths, except where this tab has something newer. */
  refresh(paths: readonly string[], names?: NameChanges): Promise<void> {
    return this.#inTurn(() => this.#refresh(paths, names));
  }

  /** Asks the browser, once, never to erase the disk of its own accord. False if it will not promise that. */
  persist(): Promise<boolean> {
    this.#persistence ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
    return this.#persistence;
  }

  async #load(): Promise<void> {
    const listing = indexedDB.databases?.();
    const [{ hasMigrated, ...state }, databases] = await Promise.all([this.#database.read(), listing]);
    this.#state.value = state;
    if (databases ? !databases.some(({ name }) => name === FIRST_DATABASE) : hasMigrated) return;
    const migrating = import("./migration.ts").then(({ migrate }) => migrate(this, this.#database));
    // After the first time it holds only what an older tab has saved since, and that tab may be in the way.
    if (hasMigrated) migrating.catch(warnOfStorage);
    else await migrating;
  }

  /** Reads and saves go one after another, so that none undoes a later one. */
  async #inTurn(read: () => Promise<void>): Promise<void> {
    this.settled = this.settled.then((isStored) =>
      read()
        .catch(warnOfStorage)
        .then(() => isStored),
    );
    await this.settled;
  }

  async #refresh(paths: readonly string[], names?: NameChanges): Promise<void> {
    const stored = await this.#database.readPaths(paths);
    await this.#fetchKept(withChanges(this.state.files, stored));
    this.#applyFromOutside(new Map([...stored].filter(([path]) => !this.#unsaved.has(path))), names);
  }

  /** One that cannot be fetched has been changed by another tab, whose news is on its way. */
  async #fetchKept(files: Files): Promise<void> {
    await Promise.allSettled(this.#chooseKept(files).map(fetchBytes));
  }

  #apply(changes: Changes, names: NameChanges): void {
    const { files, shortNames } = this.state;
    this.#state.value = {
      files: withChanges(files, changes),
      shortNames: names.size > 0 ? withChanges(shortNames, names) : shortNames,
    };
  }

  #applyFromOutside(changes: Changes, names: NameChanges = new Map()): void {
    this.#apply(changes, names);
    this.onOutsideChange(changes, names);
  }

  #saveSoon(): void {
    void this.persist();
    if (this.#isSaveDue) return;
    this.#isSaveDue = true;
    this.settled = this.settled.then(async () => {
      try {
        await this.#prepareSave();
        this.#isSaveDue = false;
        await this.#save();
        return true;
      } catch {
        this.#isSaveDue = false;
        this.#database.disconnect();
        warnOfStorage();
        return false;
      }
    });
  }

  /** A path that has come or gone may need a short name, and a file that has been renamed may have become source. */
  async #prepareSave(): Promise<void> {
    const isMoved = ([path, before]: [string, Contents | undefined]): boolean =>
      this.state.files.has(path) !== (before !== undefined);
    if (![...this.#unsaved].some(isMoved)) return;
    if (!this.#chooseKept(this.state.files).every(bytesInMemory)) {
      await this.#fetchKept(this.state.files);
      this.#apply(new Map(), new Map());
    }
    if (this.state.shortNames.size === 0 && [...this.#unsaved.keys()].every((path) => DOS_PATH.test(path))) return;
    // The files are worth more than their short names, so they are saved even if this cannot be loaded.
    const naming = await import("./short-names.ts").catch(() => undefined);
    const names = naming?.nameChanges(this.state, this.#unsaved) ?? new Map();
    for (const [path, name] of names) this.#unsavedNames.set(path, name);
    if (names.size > 0) this.#applyFromOutside(new Map(), names);
  }

  /** Stores all that is unsaved, so a failure is made good by the next save. */
  async #save(): Promise<void> {
    const whole = this.state;
    const expected = new Map(this.#unsaved);
    const names = new Map(this.#unsavedNames);
    const changes = new Map([...expected.keys()].map((name) => [name, whole.files.get(name)]));
    const { rescued, lost } = await commitTo(this.#database, { changes, names, expected, whole });
    for (const [name, contents] of changes) {
      if (this.state.files.get(name) === contents) this.#unsaved.delete(name);
      else this.#unsaved.set(name, contents);
    }
    for (const [path, name] of names) if (this.#unsavedNames.get(path) === name) this.#unsavedNames.delete(path);
    dismiss("storage");
    const news: News = { paths: [...changes.keys(), ...rescued], names };
    if (changes.size > 0) this.#otherTabs.postMessage(news);
    if (rescued.length + lost.length === 0) return;
    await this.#refresh([...rescued, ...lost]);
    notifyRarely(({ tellOfSave }) => tellOfSave(rescued, lost));
  }
}
