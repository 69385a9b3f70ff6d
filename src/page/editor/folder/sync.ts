/** One round of bringing a project and its folder into step. `plan.ts` decides, and this carries it out. */
import { type Contents, fetchBytes, sameContents } from "../../../../bios/contents.ts";
import type { Pair } from "../../../program/language.ts";
import { filled } from "../../../program/refusal.ts";
import { hashOf } from "../../../worker/sha256.ts";
import { checkFit } from "../../projects/edits.ts";
import { pathIn, projectFolders } from "../../projects/workspace.ts";
import type { DiskStore } from "../../storage/disk-store.ts";
import type { Files } from "../../storage/files.ts";
import { causeOf, forEachOf, removeUnlessChanged, writeUnlessChanged } from "./host-folder.ts";
import { changesFor, type FolderChanges, folderChangesOf, type Intake, isFromHere } from "./intake.ts";
import { DELETED, type Link, lastHashHere } from "./link.ts";
import { type Hashes, type Plan, planFor, type Questions } from "./plan.ts";
import { pathOf, type Scan, type Scanner } from "./scanner.ts";

const WORDS = {
  notRead: ["{0} could not be read from the folder: {1}.", "无法从文件夹读取 {0}：{1}。"],
  notWritten: ["{0} could not be written to the folder: {1}.", "无法把 {0} 写入文件夹：{1}。"],
  notRemoved: ["{0} could not be deleted from the folder: {1}.", "无法从文件夹中删除 {0}：{1}。"],
  notTaken: ["The folder's changes could not be taken in: {0}.", "无法载入文件夹中的修改：{0}。"],
} satisfies Record<string, Pair>;

/** The user's answer to a question: whose version of these files counts. The other goes into the bin. */
export interface Answer {
  names: readonly string[];
  winner: "project" | "folder";
}

export interface Outcome extends Questions {
  /** The changes that should be in the folder, and are not yet. */
  unsent: string[];
  failures: Pair[];
}

export interface Round {
  disk: DiskStore;
  project: string;
  /** The project's files when the round began. The user goes on typing meanwhile. */
  files: Files;
  /** It is brought up to date in place. */
  link: Link;
  canWrite: boolean;
  /** Without one, the folder is not looked at: changes are only sent. */
  scanner?: Scanner;
  answer?: Answer;
  /** It is called just before the disk changes. */
  onFolderChanges(folderChanges: FolderChanges): void;
}

async function hashesOf(files: Files): Promise<Hashes> {
  const hashes = new Map<string, string>();
  for (const [name, contents] of files) hashes.set(name, await hashOf(contents));
  return hashes;
}

export class Sync {
  /** Whether the link needs storing. */
  hasChangedLink = false;
  readonly #round: Round;
  readonly #link: Link;
  readonly #files: Files;
  readonly #failures: Pair[] = [];
  /** The files on which nothing is left to ask. */
  readonly #answered = new Set<string>();

  constructor(round: Round) {
    this.#round = round;
    this.#link = round.link;
    this.#files = round.files;
  }

  /** Throws if the folder cannot be listed. */
  async run(): Promise<Outcome> {
    const here = await hashesOf(this.#files);
    const scan = await this.#round.scanner?.scan(this.#link, this.#files);
    const there = new Map(Array.from(scan?.files ?? this.#link.files, ([name, { hash }]) => [name, hash]));
    for (const [name, cause] of scan?.unread ?? []) {
      if (cause) this.#failures.push(filled(WORDS.notRead, name, cause));
      // It counts as unchanged. No write can harm it, since each checks the file first.
      const last = this.#link.files.get(name);
      if (last && !there.has(name)) there.set(name, last.hash);
    }
    let plan = planFor(this.#link, here, there);
    if (scan) {
      this.#noteSame(plan.same, scan, here);
      await this.#receive(plan, scan, here);
      plan = this.#withoutAnswered(plan, here);
    }
    const unsent = this.#round.canWrite ? await this.#send(plan.send, here) : plan.send;
    const { conflicts, vanished, held } = plan;
    return { conflicts, vanished, held, unsent, failures: this.#failures };
  }

  /** Notes that both sides have this file as the folder has it, or that neither has it. */
  #noteInStep(name: string, scan: Scan, isOwnWork: boolean): void {
    const found = scan.files.get(name);
    if (found)
      this.#link.files.set(name, { path: found.path, hash: found.hash, stamp: found.stamp, isFromHere: isOwnWork });
    else this.#link.files.delete(name);
    this.#link.agreed.delete(name);
    this.hasChangedLink = true;
  }

  #noteSame(names: readonly string[], scan: Scan, here: Hashes): void {
    for (const name of names.filter((each) => !scan.unread.has(each))) {
      const found = scan.files.get(name);
      const last = this.#link.files.get(name);
      const isAsLast = found?.hash === last?.hash && (!last || here.get(name) === lastHashHere(last));
      if (!isAsLast) this.#noteInStep(name, scan, true);
      else if (found && last && (found.stamp !== last.stamp || found.path !== last.path)) {
        this.#link.files.set(name, { ...last, path: found.path, stamp: found.stamp });
        this.hasChangedLink = true;
      }
    }
  }

  /** The files in question that the user has decided for this side. */
  #wonBy(winner: Answer["winner"], { conflicts, vanished, held }: Questions): string[] {
    const { answer } = this.#round;
    const answered = new Set(answer?.winner === winner ? answer.names : []);
    return [...conflicts, ...vanished, ...held].filter((name) => answered.has(name));
  }

  /** An answer that has been carried out turns its question into a change to send, or into nothing. */
  #withoutAnswered(plan: Plan, here: Hashes): Plan {
    const isOpen = (name: string): boolean => !this.#answered.has(name);
    const won = this.#wonBy("project", plan).filter((name) => !isOpen(name));
    for (const name of won) this.#link.agreed.set(name, here.get(name) ?? DELETED);
    const { conflicts, vanished, held, send } = plan;
    const open = { conflicts: conflicts.filter(isOpen), vanished: vanished.filter(isOpen), held: held.filter(isOpen) };
    return { ...plan, ...open, send: [...send, ...won] };
  }

  /** The folder's version of each file, or undefined where it has none. One that cannot be read is left out. */
  async #read(names: readonly string[], scan: Scan): Promise<Map<string, Contents | undefined>> {
    const versions = new Map<string, Contents | undefined>();
    await forEachOf(names, async (name) => {
      try {
        if (!scan.unread.has(name)) versions.set(name, await scan.files.get(name)?.read());
      } catch (error) {
        this.#failures.push(filled(WORDS.notRead, name, causeOf(error)));
      }
    });
    return versions;
  }

  /** Takes the folder's changes into the project, and the versions that have lost into the bin, all in one change. */
  async #receive(plan: Plan, scan: Scan, here: Hashes): Promise<void> {
    const { disk, project } = this.#round;
    const taken = await this.#read([...plan.take, ...this.#wonBy("folder", plan)], scan);
    const overruled = await this.#read(this.#wonBy("project", plan), scan);
    // Nothing is awaited from here on, so no key can come between the check and the change.
    const { files } = disk.state;
    if (!projectFolders(files).includes(project)) return;
    for (const name of taken.keys()) {
      if (!sameContents(files.get(pathIn(project, name)), this.#files.get(name))) taken.delete(name);
    }
    const intake: Intake = { project, link: this.#link, scan, here, taken, overruled };
    const folderChanges = folderChangesOf(intake);
    try {
      const changes = changesFor(files, intake, folderChanges);
      if (changes.size > 0) {
        checkFit(files, changes);
        this.#round.onFolderChanges(folderChanges);
        disk.change(changes);
      }
    } catch (error) {
      this.#failures.push(filled(WORDS.notTaken, causeOf(error)));
      return;
    }
    const movedFromHere = [...folderChanges.renamed].filter(([old]) => isFromHere(intake, old)).map(([, name]) => name);
    for (const name of [...taken.keys(), ...overruled.keys()]) {
      this.#noteInStep(name, scan, movedFromHere.includes(name));
      this.#answered.add(name);
    }
    if (String([...scan.emptyFolders]) !== String([...this.#link.emptyFolders])) this.hasChangedLink = true;
    this.#link.emptyFolders = scan.emptyFolders;
  }

  /** Gives the names that were not sent. Files are written before any is deleted, so a rename never leaves neither. */
  async #send(names: readonly string[], here: Hashes): Promise<string[]> {
    const { disk } = this.#round;
    // What is about to be replaced must be safe in the bin, and what replaces it must outlast a reload.
    if (names.length === 0 || !(await disk.settled)) return [...names];
    const unsent: string[] = [];
    const failedHashes = new Set<string | undefined>();
    for (const name of [...names.filter((each) => here.has(each)), ...names.filter((each) => !here.has(each))]) {
      const isHalfOfRename = !here.has(name) && failedHashes.has(this.#link.files.get(name)?.hash);
      try {
        if (isHalfOfRename || !(await this.#sendFile(name))) unsent.push(name);
      } catch (error) {
        this.#failures.push(filled(here.has(name) ? WORDS.notWritten : WORDS.notRemoved, name, causeOf(error)));
        if (here.has(name)) failedHashes.add(here.get(name));
        unsent.push(name);
      }
    }
    return unsent;
  }

  /** False if the folder's file has changed since it was last seen. The next look finds out how. */
  async #sendFile(name: string): Promise<boolean> {
    const { handle, files, agreed } = this.#link;
    const contents = this.#files.get(name);
    const path = pathOf(this.#link, name);
    const last = files.get(name);
    if (contents) {
      if (!(await writeUnlessChanged(handle, path, await fetchBytes(contents), last?.hash))) return false;
      files.set(name, { path, hash: await hashOf(contents), isFromHere: true });
    } else {
      if (last && !(await removeUnlessChanged(handle, path, last.hash))) return false;
      files.delete(name);
    }
    agreed.delete(name);
    this.hasChangedLink = true;
    return true;
  }
}
