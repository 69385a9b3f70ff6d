/**
 * The calls that have drawn something, by id. The latest are kept as they are and the rest in packed batches. Its owner
 * says now and then which are still wanted, so it holds at most about three times as many as that.
 */
import type { Call } from "./call.ts";
import { PackedCalls } from "./packed-calls.ts";

const BATCH_LENGTH = 2048;
/** With fewer calls than this, a search for the unwanted is not worth its time. */
const LEAST_CAPACITY = 64 * BATCH_LENGTH;

function sorted(lists: readonly Float64Array[]): Float64Array {
  const all = new Float64Array(lists.reduce((sum, { length }) => sum + length, 0));
  let length = 0;
  for (const list of lists) {
    for (const id of list) if (id !== 0 && id !== all[Math.max(0, length - 1)]) all[length++] = id;
  }
  return all.subarray(0, length).sort();
}

/** How many of the sorted ids are lower than this one. */
function rank(ids: Float64Array, id: number): number {
  let low = 0;
  let high = ids.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class CallArchive {
  #batches: PackedCalls[] = [];
  #latest: Call[] = [];
  #packed = 0;
  #capacity = LEAST_CAPACITY;

  get batches(): readonly PackedCalls[] {
    return this.#batches;
  }

  /** Whether it is time for `keepOnly`. */
  get isFull(): boolean {
    return this.#packed >= this.#capacity;
  }

  /** The call is the innermost in progress. */
  add(call: Call): void {
    if (call !== this.#latest.at(-1)) this.#add(call, call);
  }

  find(id: number): Call | undefined {
    const spanning = this.#batches.filter(({ firstId, lastId }) => firstId <= id && id <= lastId);
    const found = spanning.map((batch) => batch.unpack().get(id));
    return [...this.#latest, ...found].find((call) => call?.id === id);
  }

  /** Drops the batches of which less than half is wanted, and packs that part again. */
  keepOnly(wanted: readonly Float64Array[], current: Call): void {
    const ids = sorted(wanted);
    const batches = this.#batches;
    const latest = this.#latest;
    this.#batches = [];
    this.#latest = [];
    this.#packed = 0;
    for (const batch of batches) {
      const inRange = new Set(ids.subarray(rank(ids, batch.firstId), rank(ids, batch.lastId + 1)));
      if (2 * inRange.size >= batch.count) this.#keep(batch);
      else if (inRange.size > 0) this.#addAgain(batch, inRange, current);
    }
    for (const call of latest) this.#add(call, current);
    this.#capacity = Math.max(LEAST_CAPACITY, 1.5 * this.#packed);
  }

  copy(): CallArchive {
    const copy = new CallArchive();
    copy.#batches = this.#batches.slice();
    copy.#latest = this.#latest.slice();
    return copy;
  }

  #addAgain(batch: PackedCalls, ids: ReadonlySet<number>, current: Call): void {
    for (const call of batch.unpack().values()) if (ids.has(call.id)) this.#add(call, current);
  }

  #add(call: Call, current: Call): void {
    this.#latest.push(call);
    if (this.#latest.length < BATCH_LENGTH) return;
    this.#keep(new PackedCalls(this.#latest, current));
    this.#latest = [];
  }

  #keep(batch: PackedCalls): void {
    this.#batches.push(batch);
    this.#packed += batch.count;
  }
}
