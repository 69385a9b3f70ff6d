/** This tab's side of every link: when a round may run, what is stored after it, and what there is to show. */
import { signal } from "@preact/signals";
import type { Pair } from "../../../program/language.ts";
import { filled, Refusal } from "../../../program/refusal.ts";
import { hashOf, knownHash } from "../../../worker/sha256.ts";
import type { Journal, ProjectMove } from "../../projects/edit-journal.ts";
import { filesOf, nameInProject, pathIn, projectFolders, projectOf } from "../../projects/workspace.ts";
import type { DiskStore } from "../../storage/disk-store.ts";
import { causeOf, isNamed, listFolder } from "./host-folder.ts";
import type { FolderChanges } from "./intake.ts";
import { DELETED, fromStored, type Link, type LinkStore, lastHashHere, toStored } from "./link.ts";
import { isOwnRecord } from "./plan.ts";
import { Scanner } from "./scanner.ts";
import { type Answer, type Outcome, type Round, Sync } from "./sync.ts";

const WORDS = {
  stuck: ["The folder and the project are not being kept in step: {0}.", "文件夹与项目目前未能同步：{0}。"],
  otherFolder: [
    "{0} is not this project's folder: it lacks most of the files.",
    "{0} 不是这个项目的文件夹：其中缺少大部分文件。",
  ],
} satisfies Record<string, Pair>;

export interface Status extends Outcome, Pick<Link, "handle" | "prefix" | "writesEdits" | "writesProgramFiles"> {
  /** What can be done with the folder. "locked" is for want of the browser's permission. */
  access: "locked" | "missing" | "read" | "write";
}

/** All that is particular to a browser tab. */
export interface Surroundings {
  disk: DiskStore;
  store: LinkStore;
  /** Does the work while no other tab, and nothing else in this one, is at work on a link. */
  whileLocked(work: () => Promise<void>): Promise<void>;
  /** Gives another program a moment to finish what it is doing. */
  pause(): Promise<void>;
  hasFocus(): boolean;
  takeJournal(): Journal;
  onFolderChanges(project: string, folderChanges: FolderChanges): void;
  /** A linked project has been deleted. */
  onDeleted(handle: FileSystemDirectoryHandle): void;
}

interface Request {
  /** Whether to look for changes in the folder, and not only send those of the project. */
  looks: boolean;
  answer?: Answer;
  /** Changes the link first. */
  change?(link: Link): void;
}

const NOTHING_OPEN: Outcome = { conflicts: [], vanished: [], held: [], unsent: [], failures: [] };

async function accessTo({ handle, writesEdits }: Link): Promise<Status["access"]> {
  if (writesEdits && (await handle.queryPermission({ mode: "readwrite" })) === "granted") return "write";
  return (await handle.queryPermission({ mode: "read" })) === "granted" ? "read" : "locked";
}

function statusOf(link: Link, access: Status["access"], outcome: Outcome): Status {
  const { handle, prefix, writesEdits, writesProgramFiles } = link;
  return { handle, prefix, writesEdits, writesProgramFiles, access, ...outcome };
}

/** What a status says, to tell whether it has changed. Each reading of a link gives a new handle. */
function keyOf(status: Status | undefined): string {
  return JSON.stringify({ ...status, handle: status?.handle.name });
}

export class FolderLinks {
  /** Of each linked project that this tab has looked at. */
  readonly statuses = signal<ReadonlyMap<string, Status>>(new Map());
  readonly #tab: Surroundings;
  readonly #scanners = new Map<string, Scanner>();
  /** The revision of each link that this tab's disk is known to match. */
  readonly #revisions = new Map<string, number>();

  constructor(surroundings: Surroundings) {
    this.#tab = surroundings;
  }

  /** Links a project that has just been made. */
  add(project: string, makeLink: () => Promise<Link>): Promise<void> {
    // The making of the project ends any older link of that name, and must not end this one.
    const journal = this.#tab.takeJournal();
    return this.#tab.whileLocked(async () => {
      await this.#follow(journal);
      const link = await makeLink();
      await this.#store(project, link);
      this.#show(project, statusOf(link, "read", NOTHING_OPEN));
    });
  }

  /** Takes in the folder's changes, and sends the project's. */
  look(project: string): Promise<void> {
    return this.#request(project, { looks: true });
  }

  /** Only sends the project's changes, which is quick however large the folder is. */
  send(project: string): Promise<void> {
    return this.#request(project, { looks: false });
  }

  answer(project: string, answer: Answer): Promise<void> {
    return this.#request(project, { looks: true, answer });
  }

  /** Notes what the user has agreed to, or has taken back. */
  allow(project: string, writes: Partial<Pick<Link, "writesEdits" | "writesProgramFiles">>): Promise<void> {
    return this.#request(project, { looks: true, change: (link): void => void Object.assign(link, writes) });
  }

  /** Follows a folder that has been moved. Throws a `Refusal` if this one does not look like it. */
  async relocate(project: string, handle: FileSystemDirectoryHandle): Promise<void> {
    const { files: listed } = await listFolder(handle);
    const paths = Array.from((await this.#tab.store.get(project))?.files.values() ?? [], ({ path }) => path);
    if (2 * paths.filter((path) => listed.has(path)).length < paths.length) {
      throw new Refusal(WORDS.otherFolder, handle.name);
    }
    const change = (link: Link): void => {
      link.handle = handle;
      // It may be an older copy, so whatever it replaces is kept.
      for (const file of link.files.values()) file.isFromHere = true;
    };
    await this.#request(project, { looks: true, change });
  }

  /** The project and the folder both stay as they are. */
  unlink(project: string): Promise<void> {
    return this.#tab.whileLocked(async () => {
      await this.#follow(this.#tab.takeJournal());
      await this.#forget(project);
    });
  }

  /** The project that is linked to this folder already, if one is. */
  async projectAt(handle: FileSystemDirectoryHandle): Promise<string | undefined> {
    for (const project of projectFolders(this.#tab.disk.state.files)) {
      const linked = (await this.#tab.store.get(project))?.handle;
      if (await linked?.isSameEntry(handle).catch(() => false)) return project;
    }
    return undefined;
  }

  /** It never throws: what goes wrong is in the status, and the next round tries again. */
  #request(project: string, request: Request): Promise<void> {
    return this.#tab.whileLocked(async () => {
      const { disk, store, takeJournal } = this.#tab;
      try {
        await this.#follow(takeJournal());
        const stored = await store.get(project);
        // A project that was deleted under Disk, or at the prompt, keeps its link in case it comes back.
        if (!stored || !projectFolders(disk.state.files).includes(project)) {
          this.#show(project, undefined);
          return;
        }
        const known = this.statuses.peek().get(project) ?? statusOf(stored, await accessTo(stored), NOTHING_OPEN);
        this.#show(project, known);
        await this.#catchUp(project, fromStored(stored));
        // The files and the journal are taken at one moment, so every edit among them is known to be one.
        const files = filesOf(disk.state.files, project);
        const late = takeJournal();
        await this.#follow(late);
        const latest = late.moves.length + late.edits.size > 0 ? await store.get(project) : stored;
        this.#show(
          project,
          latest && (await this.#round({ project, files, link: fromStored(latest) }, request, known)),
        );
      } catch (error) {
        const known = this.statuses.peek().get(project);
        this.#show(project, known && { ...known, failures: [filled(WORDS.stuck, causeOf(error))] });
      }
    });
  }

  async #round(subject: Pick<Round, "project" | "files" | "link">, request: Request, known: Status): Promise<Status> {
    const { project, link } = subject;
    const { disk, onFolderChanges, pause, hasFocus } = this.#tab;
    if (request.change) {
      request.change(link);
      await this.#store(project, link);
    }
    const access = await accessTo(link);
    if (access === "locked") return statusOf(link, access, NOTHING_OPEN);
    const scanner = this.#scanners.get(project) ?? new Scanner(pause);
    this.#scanners.set(project, scanner);
    // Only a look can tell whether these are still so.
    const hasTrouble =
      known.access !== access || known.conflicts.length + known.vanished.length + known.failures.length > 0;
    const sync = new Sync({
      ...subject,
      disk,
      canWrite: access === "write",
      scanner: request.looks || hasTrouble ? scanner : undefined,
      answer: request.answer,
      onFolderChanges: (folderChanges) => onFolderChanges(project, folderChanges),
    });
    try {
      const outcome = await sync.run();
      // A link that was ahead of the stored disk would make old files look like edits.
      if (sync.hasChangedLink && (await disk.settled)) await this.#store(project, link);
      // Keys that are being typed in another tab look like a program's writes, until that tab has noted them.
      const held = outcome.held.filter((name) => hasFocus() || known.held.includes(name));
      return statusOf(link, access, { ...outcome, held });
    } catch (error) {
      if (isNamed(error, "NotFoundError")) return statusOf(link, "missing", NOTHING_OPEN);
      if (isNamed(error, "NotAllowedError")) return statusOf(link, "locked", NOTHING_OPEN);
      throw error;
    }
  }

  /** Another tab may have stored the link before its news of the files has come. */
  async #catchUp(project: string, link: Link): Promise<void> {
    const { disk } = this.#tab;
    if (this.#revisions.get(project) === link.revision) return;
    const files = filesOf(disk.state.files, project);
    const differs = (name: string): boolean => {
      const contents = files.get(name);
      return (contents && (knownHash(contents) ?? "unknown")) !== lastHashHere(link.files.get(name));
    };
    const names = [...new Set([...files.keys(), ...link.files.keys()])].filter(differs);
    if (names.length > 0) await disk.refresh(names.map((name) => pathIn(project, name)));
    this.#revisions.set(project, link.revision);
  }

  /** Brings the stored links up to date with what the user has done in the editor. */
  async #follow({ moves, edits }: Journal): Promise<void> {
    for (const move of moves) await this.#followMove(move);
    for (const project of new Set(Array.from(edits.keys(), projectOf))) {
      const stored = await this.#tab.store.get(project);
      if (!stored) continue;
      const link = fromStored(stored);
      await this.#catchUp(project, link);
      for (const [path, contents] of edits) {
        const name = nameInProject(path);
        if (projectOf(path) !== project || (isOwnRecord(name) && !link.files.has(name))) continue;
        if (contents || link.files.has(name)) link.agreed.set(name, contents ? await hashOf(contents) : DELETED);
        else link.agreed.delete(name);
      }
      await this.#store(project, link);
    }
  }

  async #followMove({ from, to }: ProjectMove): Promise<void> {
    if (to !== undefined) await this.#forget(to);
    const stored = from === undefined ? undefined : await this.#tab.store.get(from);
    if (from === undefined || !stored) return;
    if (to === undefined) this.#tab.onDeleted(stored.handle);
    else await this.#tab.store.put(to, stored);
    await this.#forget(from);
  }

  async #forget(project: string): Promise<void> {
    await this.#tab.store.delete(project);
    this.#scanners.delete(project);
    this.#revisions.delete(project);
    this.#show(project, undefined);
  }

  async #store(project: string, link: Link): Promise<void> {
    link.revision++;
    await this.#tab.store.put(project, toStored(link));
    this.#revisions.set(project, link.revision);
  }

  #show(project: string, status: Status | undefined): void {
    const all = new Map(this.statuses.peek());
    if (keyOf(all.get(project)) === keyOf(status)) return;
    if (status) all.set(project, status);
    else all.delete(project);
    this.statuses.value = all;
  }
}
