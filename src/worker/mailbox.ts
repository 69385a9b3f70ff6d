/**
 * Carries commands to a blocked worker: lines of JSON in a ring of shared memory.
 *
 *   [ bytes written so far ][ bytes read so far ][ ring … ]
 *
 * The reader sleeps on the first word. A command longer than the ring goes through in pieces.
 */
import type { Command } from "./protocol.ts";

const WRITTEN = 0;
const READ = 1;
const HEADER_BYTES = 8;
const RING_BYTES = 1 << 20;
const RETRY_MS = 4;

function views(memory: SharedArrayBuffer): { counts: Int32Array; ring: Uint8Array } {
  return { counts: new Int32Array(memory, 0, 2), ring: new Uint8Array(memory, HEADER_BYTES) };
}

/** Both counts wrap at 32 bits, and so must their difference. */
function unread(counts: Int32Array): number {
  return (Atomics.load(counts, WRITTEN) - Atomics.load(counts, READ)) | 0;
}

export class MailboxWriter {
  readonly memory: SharedArrayBuffer = new SharedArrayBuffer(HEADER_BYTES + RING_BYTES);
  readonly #views = views(this.memory);
  #unsent: Uint8Array[] = [];

  send(command: Command): void {
    this.#unsent.push(new TextEncoder().encode(`${JSON.stringify(command)}\n`));
    if (this.#unsent.length === 1) this.#flush();
  }

  /** Gives up on what has not been sent. */
  close(): void {
    this.#unsent = [];
  }

  #flush(): void {
    const { counts, ring } = this.#views;
    while (this.#unsent.length > 0) {
      const [bytes] = this.#unsent;
      const written = Atomics.load(counts, WRITTEN);
      const at = written & (RING_BYTES - 1);
      const room = RING_BYTES - unread(counts);
      const length = Math.min(bytes.length, RING_BYTES - at, room);
      if (length === 0) {
        setTimeout(() => this.#flush(), RETRY_MS);
        return;
      }
      ring.set(bytes.subarray(0, length), at);
      Atomics.add(counts, WRITTEN, length);
      Atomics.notify(counts, WRITTEN);
      if (length === bytes.length) this.#unsent.shift();
      else this.#unsent[0] = bytes.subarray(length);
    }
  }
}

export class MailboxReader {
  readonly #views: ReturnType<typeof views>;
  readonly #decoder = new TextDecoder();
  #partLine = "";

  constructor(memory: SharedArrayBuffer) {
    this.#views = views(memory);
  }

  /** The next commands, if any have come whole. */
  receive(): Command[] {
    const { counts, ring } = this.#views;
    const read = Atomics.load(counts, READ);
    const at = read & (RING_BYTES - 1);
    const length = Math.min(unread(counts), RING_BYTES - at);
    if (length === 0) return [];
    const lines = this.#decoder.decode(ring.slice(at, at + length), { stream: true }).split("\n");
    Atomics.add(counts, READ, length);
    lines[0] = this.#partLine + lines[0];
    this.#partLine = lines.pop() ?? "";
    return lines.map((line): Command => JSON.parse(line));
  }

  /** Sleeps until there is something to read, or for this long. */
  sleep(ms: number): void {
    const { counts } = this.#views;
    Atomics.wait(counts, WRITTEN, Atomics.load(counts, READ), ms);
  }
}
