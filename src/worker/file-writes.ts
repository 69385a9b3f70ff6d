/**
 * Carries a program's writes to the page. Each is posted at once, so stopping the worker loses none. A program may
 * flush a long file thousands of times a second, so only what is new is posted; the page merges writes that come
 * together; and the program is held up while the page is behind, as it would be by a slow disk.
 */

import { bytesInMemory, type Contents, readBytes } from "../../bios/contents.ts";
import { addedTail, appended } from "../../bios/file-bytes.ts";
import type { FileClient, FileServer, PostedFile } from "./remote-files.ts";

/** A file was written, or deleted (`contents` is undefined). The program had seen `previous` in it. */
export interface FileWrite {
  name: string;
  contents: Contents | undefined;
  previous: Contents | undefined;
  /** That of a new file or folder whose own name is not a DOS name. */
  shortName?: string;
}

/** A write as it is posted. With `follows`, `previous` is left out: it is what the last write to this file left. */
export interface PostedWrite {
  name: string;
  contents: PostedFile | undefined;
  previous: PostedFile | undefined;
  shortName?: string;
  follows: boolean;
  /** Whether `contents` is only what has been added to that. */
  isTail: boolean;
}

/** The most that may be on its way to the page, in bytes, and what a message counts for by itself. */
const MAX_BACKLOG = 1 << 20;
const MESSAGE_COST = 512;
const MERGE_MS = 10;

function costOf({ contents, previous }: PostedWrite): number {
  const sizeOf = (file: PostedFile | undefined): number => (typeof file === "object" ? file.length : 0);
  return MESSAGE_COST + sizeOf(contents) + sizeOf(previous);
}

/** The worker's end. */
export class WriteSender {
  readonly #backlog: Int32Array;
  readonly #post: (write: PostedWrite) => void;
  readonly #fileClient: FileClient;
  readonly #lastSent = new Map<string, Contents>();

  constructor(backlog: SharedArrayBuffer, fileClient: FileClient, post: (write: PostedWrite) => void) {
    this.#backlog = new Int32Array(backlog);
    this.#fileClient = fileClient;
    this.#post = post;
  }

  send({ name, contents, previous, shortName }: FileWrite): void {
    const follows = previous === this.#lastSent.get(name);
    const tail = follows ? addedTail(bytesInMemory(contents), bytesInMemory(previous)) : undefined;
    const write: PostedWrite = {
      name,
      contents: this.#fileClient.toPosted(tail ?? contents),
      previous: follows ? undefined : this.#fileClient.toPosted(previous),
      shortName,
      follows,
      isTail: tail !== undefined,
    };
    if (contents) this.#lastSent.set(name, contents);
    else this.#lastSent.delete(name);
    Atomics.add(this.#backlog, 0, costOf(write));
    this.#post(write);
    this.#waitForPage();
  }

  #waitForPage(): void {
    for (;;) {
      const backlog = Atomics.load(this.#backlog, 0);
      if (backlog <= MAX_BACKLOG) return;
      Atomics.wait(this.#backlog, 0, backlog);
    }
  }
}

/** The page's end. */
export class WriteReceiver {
  /** One 32-bit word: the cost of the writes that have been posted and not yet handed on. */
  readonly backlog: SharedArrayBuffer = new SharedArrayBuffer(4);
  readonly #onWrite: (write: FileWrite) => void;
  readonly #fileServer: FileServer;
  readonly #lastReceived = new Map<string, Contents>();
  readonly #waiting = new Map<string, FileWrite>();
  #waitingCost = 0;

  constructor(fileServer: FileServer, onWrite: (write: FileWrite) => void) {
    this.#fileServer = fileServer;
    this.#onWrite = onWrite;
  }

  receive(posted: PostedWrite): void {
    const { name } = posted;
    const previous = posted.follows ? this.#lastReceived.get(name) : this.#fileServer.contentsOf(posted.previous);
    const given = this.#fileServer.contentsOf(posted.contents);
    const contents = posted.isTail && previous && given ? appended(readBytes(previous), readBytes(given)) : given;
    if (contents) this.#lastReceived.set(name, contents);
    else this.#lastReceived.delete(name);
    if (this.#waiting.size === 0) setTimeout(() => this.handOn(), MERGE_MS);
    const first: Omit<FileWrite, "contents"> = this.#waiting.get(name) ?? { name, previous };
    this.#waiting.set(name, { ...first, contents, shortName: posted.shortName ?? first.shortName });
    this.#waitingCost += costOf(posted);
  }

  /** Hands on the writes that are waiting, one for each file. */
  handOn(): void {
    for (const write of this.#waiting.values()) this.#onWrite(write);
    this.#waiting.clear();
    const backlog = new Int32Array(this.backlog);
    Atomics.sub(backlog, 0, this.#waitingCost);
    Atomics.notify(backlog, 0);
    this.#waitingCost = 0;
  }
}
