/** A heap that grows upwards. Its records are kept outside the program's memory, where no overrun can spoil them. */
interface Block {
  start: number;
  size: number;
}

export class Heap {
  /** The first address above all blocks. */
  top: number;
  readonly #grain: number;
  readonly #header: number;
  readonly #used = new Map<number, number>();
  /** In order of address; no two touch. */
  readonly #free: Block[] = [];

  /** A block takes its size and `header` bytes, rounded up to twice the header. */
  constructor(start: number, header: number) {
    this.top = start;
    this.#header = header;
    this.#grain = 2 * header;
  }

  /** The room in the block at this address; 0 if there is none. */
  sizeOf(address: number): number {
    return (this.#used.get(address) ?? this.#header) - this.#header;
  }

  /** Takes the first gap that fits, or else grows, but not past `limit`. */
  allocate(bytes: number, limit: number): number | undefined {
    const size = Math.ceil((bytes + this.#header) / this.#grain) * this.#grain;
    const at = this.#free.findIndex((block) => block.size >= size);
    if (bytes === 0 || (at < 0 && this.top + size > limit)) return undefined;
    const address = (at < 0 ? this.top : this.#free[at].start) + this.#header;
    if (at < 0) this.top += size;
    else if (this.#free[at].size === size) this.#free.splice(at, 1);
    else this.#free[at] = { start: this.#free[at].start + size, size: this.#free[at].size - size };
    this.#used.set(address, size);
    return address;
  }

  /** Ignores an address that is not a block's. */
  free(address: number): void {
    const block = { start: address - this.#header, size: this.#used.get(address) ?? 0 };
    if (!this.#used.delete(address)) return;
    const free = this.#free;
    let at = free.findLastIndex(({ start }) => start < block.start) + 1;
    if (free[at]?.start === block.start + block.size) block.size += free.splice(at, 1)[0].size;
    if (at > 0 && free[at - 1].start + free[at - 1].size === block.start) {
      const [before] = free.splice(--at, 1);
      Object.assign(block, { start: before.start, size: before.size + block.size });
    }
    if (block.start + block.size === this.top) this.top = block.start;
    else free.splice(at, 0, block);
  }
}
