/**
 * How a worker gets the page's files. It is told only each file's length and a ticket. When the program first reads
 * one, the worker posts the ticket with shared memory for the bytes, and sleeps until the page has filled that:
 *
 *   [ waiting, filled or failed ][ the file's bytes … ]
 */
import { type Contents, fetchBytes, lazyContents, readBytes } from "../../bios/contents.ts";

/** A file that stays with the page until it is read. */
export type Loan = readonly [ticket: number, length: number];

/** A file as it goes to the page: bytes that the program has made, or the ticket of one that it was lent. */
export type Returned = Uint8Array | number;

export interface LoanRequest {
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
export class Lender {
  /** Why a file could not be read, if one could not. */
  failure: unknown;
  /** A file keeps its ticket from run to run, so a worker that steps back asks for nothing twice. */
  readonly #tickets = new WeakMap<Contents, number>();
  readonly #lent = new Map<number, Contents>();
  /** The ticket of each path that has changed during the run, and the tickets that the program has used. */
  readonly #changed = new Map<string, number>();
  readonly #used = new Set<number>();
  #lastTicket = 0;

  /** Forgets the loans of the last run. */
  startRun(): void {
    this.failure = undefined;
    this.#lent.clear();
  }

  lend(contents: Contents): Loan {
    const ticket = this.#tickets.get(contents) ?? ++this.#lastTicket;
    this.#tickets.set(contents, ticket);
    this.#lent.set(ticket, contents);
    return [ticket, contents.length];
  }

  /** Each key typed in the editor makes one more version of a file, so the one before it is let go. */
  lendChanged(path: string, contents: Contents): Loan {
    const before = this.#changed.get(path);
    if (before) setTimeout(() => this.#used.has(before) || this.#lent.delete(before), HEARING_MS);
    const ticket = ++this.#lastTicket;
    this.#changed.set(path, ticket);
    this.#lent.set(ticket, contents);
    return [ticket, contents.length];
  }

  contentsOf(returned: Returned | undefined): Contents | undefined {
    if (typeof returned !== "number") return returned;
    this.#used.add(returned);
    return this.#lent.get(returned);
  }

  async answer({ ticket, memory }: LoanRequest): Promise<void> {
    const state = new Int32Array(memory, 0, 1);
    try {
      const contents = this.#lent.get(ticket);
      if (!contents) throw new Error(`No file was lent under the ticket ${ticket}.`);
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
export class Borrower {
  readonly #ask: (request: LoanRequest) => void;
  readonly #tickets = new WeakMap<Contents, number>();
  #borrowed = new Map<number, Contents>();
  #ofLastRun = new Map<number, Contents>();

  constructor(ask: (request: LoanRequest) => void) {
    this.#ask = ask;
  }

  /** What the new run is lent again does not have to be read again. */
  startRun(): void {
    this.#ofLastRun = this.#borrowed;
    this.#borrowed = new Map();
  }

  borrow([ticket, length]: Loan): Contents {
    if (length === 0) return new Uint8Array(0);
    const known = this.#borrowed.get(ticket) ?? this.#ofLastRun.get(ticket);
    const contents = known ?? lazyContents(length, () => this.#read(ticket, length));
    this.#borrowed.set(ticket, contents);
    this.#tickets.set(contents, ticket);
    return contents;
  }

  /** Posting a view would copy all the memory behind it. */
  giveBack(contents: Contents | undefined): Returned | undefined {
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
