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

/** A call that is not packed yet, and how many of its boxes have not been drawn over. */
interface Recent {
  readonly call: Call;
  boxes: number;
}

/** The boxes of a call that has been packed are not counted. */
const UNCOUNTED = Number.POSITIVE_INFINITY;

export class CallArchive {
  #batches: PackedCalls[] = [];
  #latest = new Map<number, Recent>();
  #packed = 0;
  #capacity = LEAST_CAPACITY;

  get batches(): readonly PackedCalls[] {
    return this.#batches;
  }

  /** Whether it is time for `keepOnly`. */
  get isFull(): boolean {
    return this.#packed >= this.#capacity;
  }

  /** The call, which is the innermost in progress, has drawn one more box. */
  addBox(call: Call): void {
    const recent = this.#latest.get(call.id);
    if (recent) recent.boxes++;
    else this.#add({ call, boxes: 1 }, call);
  }

  /** A box has been drawn over. So a game that paints the same boxes again and again leaves nothing to pack. */
  dropBox(id: number): void {
    const recent = this.#latest.get(id);
    if (recent && --recent.boxes === 0) this.#latest.delete(id);
  }

  find(id: number): Call | undefined {
    const spanning = this.#batches.filter(({ firstId, lastId }) => firstId <= id && id <= lastId);
    const found = spanning.map((batch) => batch.unpack().get(id));
    return this.#latest.get(id)?.call ?? found.find((call) => call !== undefined);
  }

  /** Drops the batches of which less than half is wanted, and packs that part again. */
  keepOnly(wanted: readonly Float64Array[], current: Call): void {
    const ids = sorted(wanted);
    const batches = this.#batches;
    const latest = this.#latest;
    this.#batches = [];
    this.#latest = new Map();
    this.#packed = 0;
    for (const batch of batches) {
      const inRange = new Set(ids.subarray(rank(ids, batch.firstId), rank(ids, batch.lastId + 1)));
      if (2 * inRange.size >= batch.count) this.#keep(batch);
      else if (inRange.size > 0) this.#addAgain(batch, inRange, current);
    }
    for (const { call } of latest.values()) this.#add({ call, boxes: UNCOUNTED }, current);
    this.#capacity = Math.max(LEAST_CAPACITY, 1.5 * this.#packed);
  }

  copy(): CallArchive {
    const copy = new CallArchive();
    copy.#batches = this.#batches.slice();
    copy.#latest = new Map(this.#latest);
    return copy;
  }

  #addAgain(batch: PackedCalls, ids: ReadonlySet<number>, current: Call): void {
    for (const call of batch.unpack().values()) if (ids.has(call.id)) this.#add({ call, boxes: UNCOUNTED }, current);
  }

  #add(recent: Recent, current: Call): void {
    this.#latest.set(recent.call.id, recent);
    if (this.#latest.size < BATCH_LENGTH) return;
    const calls = Array.from(this.#latest.values(), ({ call }) => call);
    this.#keep(new PackedCalls(calls, current));
    this.#latest = new Map();
  }

  #keep(batch: PackedCalls): void {
    this.#batches.push(batch);
    this.#packed += batch.count;
  }
}
