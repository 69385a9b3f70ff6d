/** Keeps the linked folders in step from the moment that the editor is first opened, for as long as the page lives. */
import { type Pair, say } from "../../platform/language.ts";
import { dismiss, notify } from "../../platform/notices.ts";
import { takeJournal } from "../../projects/edit-journal.ts";
import type { Computer } from "../../session/computer.ts";
import { FolderLinks } from "./folder-links.ts";
import { followFolderChanges } from "./follow-changes.ts";
import { linkDatabase, whileLocked } from "./link-database.ts";

const STAYS: Pair = [
  "The folder {0} on your computer stays as it is, and is not linked any more.",
  "你电脑上的文件夹 {0} 保持原样，关联已解除。",
];

/** A change waits this long for the keys that follow it. */
const SEND_DELAY_MS = 400;
const SAVE_PAUSE_MS = 300;
/** The wait between two looks is at least this long, and five times as long as a look takes, up to the limit. */
const LOOK_EVERY = { leastMs: 2000, timesItsLength: 5, mostMs: 10_000 };

export function tellOfUnlinking({ name }: FileSystemDirectoryHandle): void {
  notify("folder", { text: () => say(STAYS, name) });
}

export class Watcher {
  readonly links: FolderLinks;
  /** The look at a linked folder that began when the page got the focus, until it is over. */
  lookOnReturn: Promise<void> | undefined;
  /** The project that the editor has open, or had last. */
  #project: string | undefined;
  #isInSight = false;
  #isSendDue = false;
  #nextLook: ReturnType<typeof setTimeout> | undefined;
  #lastLookMs = 0;
  #lastFailure = "";

  constructor(computer: Computer) {
    this.links = new FolderLinks({
      disk: computer.disk,
      store: linkDatabase,
      whileLocked,
      pause: () => new Promise((resolve) => setTimeout(resolve, SAVE_PAUSE_MS)),
      hasFocus: () => document.hasFocus(),
      takeJournal,
      onFolderChanges: (project, folderChanges) => followFolderChanges(computer, project, folderChanges),
      onDeleted: tellOfUnlinking,
    });
    computer.disk.watch(() => this.#sendSoon());
    this.links.statuses.subscribe(() => this.#tellOfUnseenFailure());
    // Whoever comes back from another editor expects to find its changes, and whoever goes there to find these.
    window.addEventListener("focus", () => void this.#lookOnReturn());
    window.addEventListener("blur", () => void this.#send());
    document.addEventListener("visibilitychange", () => void (document.hidden ? this.#send() : this.#look()));
  }

  /** The editor shows this project, until the function that is given back is called. */
  show(project: string): () => void {
    this.#project = project;
    this.#isInSight = true;
    this.#tellOfUnseenFailure();
    void this.#look();
    return (): void => {
      this.#isInSight = false;
    };
  }

  async #lookOnReturn(): Promise<void> {
    const look = this.#look();
    if (this.links.statuses.peek().has(this.#project ?? "")) this.lookOnReturn = look;
    await look;
    if (this.lookOnReturn === look) this.lookOnReturn = undefined;
  }

  async #look(): Promise<void> {
    const start = performance.now();
    if (this.#project !== undefined && !document.hidden) await this.links.look(this.#project);
    for (const [project, { access, unsent }] of this.links.statuses.peek()) {
      const isLeftToRetry = access === "write" && unsent.length > 0 && (project !== this.#project || document.hidden);
      if (isLeftToRetry) await this.links.look(project);
    }
    const { leastMs, timesItsLength, mostMs } = LOOK_EVERY;
    const length = performance.now() - start;
    // One slow look, such as the first of a large folder, says nothing of the next.
    const wait = Math.min(mostMs, Math.max(leastMs, timesItsLength * Math.min(length, this.#lastLookMs)));
    this.#lastLookMs = length;
    clearTimeout(this.#nextLook);
    this.#nextLook = setTimeout(() => void this.#look(), wait);
  }

  async #send(): Promise<void> {
    for (const project of this.links.statuses.peek().keys()) await this.links.send(project);
  }

  #sendSoon(): void {
    if (this.#isSendDue) return;
    this.#isSendDue = true;
    // The lock is the sign that the round before has ended, so rounds do not pile up behind a slow one.
    const send = async (): Promise<void> => {
      await whileLocked(async () => undefined);
      this.#isSendDue = false;
      await this.#send();
    };
    setTimeout(send, SEND_DELAY_MS);
  }

  /** The editor's bar says what is wrong with its own project. Any other failure needs a notice. */
  #tellOfUnseenFailure(): void {
    const unseen = [...this.links.statuses.peek()].filter(([project]) => !this.#isInSight || project !== this.#project);
    const [failure] = unseen.flatMap(([project, { failures }]) => failures.map((text) => ({ project, text })));
    const key = JSON.stringify(failure) ?? "";
    if (key === this.#lastFailure) return;
    this.#lastFailure = key;
    if (failure) notify("folder-failure", { text: () => `${failure.project}: ${say(failure.text)}`, urgent: true });
    else dismiss("folder-failure");
  }
}

let watcher: Watcher | undefined;

export function watcherFor(computer: Computer): Watcher {
  watcher ??= new Watcher(computer);
  return watcher;
}
