/**
 * How a worker gets the page's files. It is told only each file's length and a ticket. When the program first reads
 * one, the worker posts the ticket with shared memory for the bytes, and sleeps until the page has filled that:
 *
 *   [ waiting, filled or failed ][ the file's bytes … ]
 */
import { type Contents, fetchBytes, lazyContents, readBytes } from "../../bios/contents.ts";

/** A file that stays with the page until it is read. */
export type RemoteFile = readonly [ticket: number, length: number];

/** A file as it goes to the page: bytes that the program has made, or the ticket of one that it was offered. */
export type PostedFile = Uint8Array | number;

export interface ReadRequest {
  ticket: number;
  memory: SharedArrayBuffer;
}

const STATE_BYTES = 4;
const WAITING = 0;
const FILLED = 1;
const FAILED = 2;

/** Ample time for a worker to hear that a file has been replaced. */
const HEARING_MS = 60_000;

/** The page's end. */
export class FileServer {
  /** Why a file could not be read, if one could not. */
  failure: unknown;
  /** A file keeps its ticket from run to run, so a worker that steps back asks for nothing twice. */
  readonly #tickets = new WeakMap<Contents, number>();
  readonly #offered = new Map<number, Contents>();
  /** The ticket of each path that has changed during the run, and the tickets that the program has used. */
  readonly #changed = new Map<string, number>();
  readonly #used = new Set<number>();
  #lastTicket = 0;

  /** Forgets the files of the last run. */
  startRun(): void {
    this.failure = undefined;
    this.#offered.clear();
  }

  offer(contents: Contents): RemoteFile {
    const ticket = this.#tickets.get(contents) ?? ++this.#lastTicket;
    this.#tickets.set(contents, ticket);
    this.#offered.set(ticket, contents);
    return [ticket, contents.length];
  }

  /** Each key typed in the editor makes one more version of a file, so the one before it is let go. */
  offerChanged(path: string, contents: Contents): RemoteFile {
    const before = this.#changed.get(path);
    if (before) setTimeout(() => this.#used.has(before) || this.#offered.delete(before), HEARING_MS);
    const ticket = ++this.#lastTicket;
    this.#changed.set(path, ticket);
    this.#offered.set(ticket, contents);
    return [ticket, contents.length];
  }

  contentsOf(posted: PostedFile | undefined): Contents | undefined {
    if (typeof posted !== "number") return posted;
    this.#used.add(posted);
    return this.#offered.get(posted);
  }

  async answer({ ticket, memory }: ReadRequest): Promise<void> {
    const state = new Int32Array(memory, 0, 1);
    try {
      const contents = this.#offered.get(ticket);
      if (!contents) throw new Error(`No file was offered under the ticket ${ticket}.`);
      new Uint8Array(memory, STATE_BYTES).set(await fetchBytes(contents));
      Atomics.store(state, 0, FILLED);
    } catch (error) {
      this.failure = error;
      Atomics.store(state, 0, FAILED);
    }
    Atomics.notify(state, 0);
  }
}

/** The worker's end. */
export class FileClient {
  readonly #ask: (request: ReadRequest) => void;
  readonly #tickets = new WeakMap<Contents, number>();
  #opened = new Map<number, Contents>();
  #ofLastRun = new Map<number, Contents>();

  constructor(ask: (request: ReadRequest) => void) {
    this.#ask = ask;
  }

  /** What the new run is offered again does not have to be read again. */
  startRun(): void {
    this.#ofLastRun = this.#opened;
    this.#opened = new Map();
  }

  openRemote([ticket, length]: RemoteFile): Contents {
    if (length === 0) return new Uint8Array(0);
    const known = this.#opened.get(ticket) ?? this.#ofLastRun.get(ticket);
    const contents = known ?? lazyContents(length, () => this.#read(ticket, length));
    this.#opened.set(ticket, contents);
    this.#tickets.set(contents, ticket);
    return contents;
  }

  /** Posting a view would copy all the memory behind it. */
  toPosted(contents: Contents | undefined): PostedFile | undefined {
    return contents && (this.#tickets.get(contents) ?? readBytes(contents).slice());
  }

  #read(ticket: number, length: number): Uint8Array {
    const memory = new SharedArrayBuffer(STATE_BYTES + length);
    const state = new Int32Array(memory, 0, 1);
    this.#ask({ ticket, memory });
    Atomics.wait(state, 0, WAITING);
    // The page knows why, and tells the user.
    if (Atomics.load(state, 0) === FAILED) throw new Error("A file could not be read.");
    // Much of the web's library refuses shared memory.
    return new Uint8Array(memory, STATE_BYTES).slice();
  }
}
