/**
 * Carries a program's writes to the page. Each is posted at once, so stopping the worker loses none. A program may
 * flush a long file thousands of times a second, so only what is new is posted; the page merges writes that come
 * together; and the program is held up while the page is behind, as it would be by a slow disk.
 */
import { addedTail, appended } from "../../bios/file-bytes.ts";

/** A file was written, or deleted (`bytes` is undefined). The program had seen `previous` in it. */
export interface FileWrite {
  name: string;
  bytes: Uint8Array | undefined;
  previous: Uint8Array | undefined;
}

/** A write as it is posted. With `follows`, `previous` is left out: it is what the last write to this file left. */
export interface PostedWrite extends FileWrite {
  follows: boolean;
  /** Whether `bytes` is only what has been added to that. */
  isTail: boolean;
}

/** The most that may be on its way to the page, in bytes, and what a message counts for by itself. */
const MAX_BACKLOG = 1 << 20;
const MESSAGE_COST = 512;
const MERGE_MS = 10;

function costOf({ bytes, previous }: PostedWrite): number {
  return MESSAGE_COST + (bytes?.length ?? 0) + (previous?.length ?? 0);
}

/** The worker's end. */
export class WriteSender {
  readonly #backlog: Int32Array;
  readonly #post: (write: PostedWrite) => void;
  readonly #lastSent = new Map<string, Uint8Array>();

  constructor(backlog: SharedArrayBuffer, post: (write: PostedWrite) => void) {
    this.#backlog = new Int32Array(backlog);
    this.#post = post;
  }

  send({ name, bytes, previous }: FileWrite): void {
    const follows = previous === this.#lastSent.get(name);
    const tail = follows ? addedTail(bytes, previous) : undefined;
    // Posting a view would copy all the memory behind it.
    const write: PostedWrite = {
      name,
      bytes: (tail ?? bytes)?.slice(),
      previous: follows ? undefined : previous?.slice(),
      follows,
      isTail: tail !== undefined,
    };
    if (bytes) this.#lastSent.set(name, bytes);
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
  readonly #lastReceived = new Map<string, Uint8Array>();
  readonly #waiting = new Map<string, FileWrite>();
  #waitingCost = 0;

  constructor(onWrite: (write: FileWrite) => void) {
    this.#onWrite = onWrite;
  }

  receive(posted: PostedWrite): void {
    const { name } = posted;
    const previous = posted.follows ? this.#lastReceived.get(name) : posted.previous;
    const bytes = posted.isTail && previous && posted.bytes ? appended(previous, posted.bytes) : posted.bytes;
    if (bytes) this.#lastReceived.set(name, bytes);
    else this.#lastReceived.delete(name);
    if (this.#waiting.size === 0) setTimeout(() => this.handOn(), MERGE_MS);
    const first = this.#waiting.get(name) ?? { name, previous };
    this.#waiting.set(name, { ...first, bytes });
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
