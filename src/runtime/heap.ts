/** A heap that grows upwards. Its records are kept outside the program's memory, where no overrun can spoil them. */
interface Gap {
  start: number;
  size: number;
}

export interface HeapShape {
  readonly start: number;
  readonly end: number;
  /** A block takes its size and `header` bytes, rounded up to a multiple of `grain`. */
  readonly header: number;
  readonly grain: number;
}

/** `address` is what `malloc` gives for it, and `size` counts its header too. */
export interface Block {
  readonly address: number;
  readonly size: number;
  readonly isUsed: boolean;
}

export class Heap {
  /** The first address above all blocks. */
  top: number;
  readonly #shape: HeapShape;
  /** For each grain, the size of the block that starts there, with its header; 0 if none does. */
  readonly #sizes: Int32Array;
  /** In order of address; no two touch. */
  readonly #gaps: Gap[] = [];

  constructor(shape: HeapShape) {
    this.top = shape.start;
    this.#shape = shape;
    this.#sizes = new Int32Array(Math.ceil((shape.end - shape.start) / shape.grain));
  }

  /** The room in the block at this address; 0 if there is none. */
  sizeOf(address: number): number {
    return Math.max(0, this.#blockSize(address) - this.#shape.header);
  }

  firstBlock(): Block | undefined {
    return this.blockAt(this.#shape.start + this.#shape.header);
  }

  /** The block, in use or free, that has this address. */
  blockAt(address: number): Block | undefined {
    const size = this.#blockSize(address);
    if (size > 0) return { address, size, isUsed: true };
    const start = address - this.#shape.header;
    const gap = this.#gaps.at(this.#gapsBelow(start));
    return gap?.start === start ? { address, size: gap.size, isUsed: false } : undefined;
  }

  /** Takes the first gap that fits, or else grows, but not past `limit`. */
  allocate(bytes: number, limit: number = this.#shape.end): number | undefined {
    const { header } = this.#shape;
    if (bytes === 0) return undefined;
    const size = this.#sizeFor(bytes);
    const start = this.#takeGap(size) ?? this.#grow(size, limit);
    if (start === undefined) return undefined;
    this.#sizes[this.#grainOf(start + header)] = size;
    return start + header;
  }

  /** Frees the end of a block that has room for more than these bytes. */
  shrink(address: number, bytes: number): void {
    const size = this.#sizeFor(bytes);
    const rest = this.#blockSize(address) - size;
    if (rest <= 0) return;
    this.#sizes[this.#grainOf(address)] = size;
    this.#sizes[this.#grainOf(address + size)] = rest;
    this.free(address + size);
  }

  /** Ignores an address that is not a block's. */
  free(address: number): void {
    const gaps = this.#gaps;
    let start = address - this.#shape.header;
    let end = start + this.#blockSize(address);
    if (end === start) return;
    this.#sizes[this.#grainOf(address)] = 0;
    let at = this.#gapsBelow(start);
    if (at < gaps.length && gaps[at].start === end) {
      end += gaps[at].size;
      gaps.splice(at, 1);
    }
    if (at > 0 && gaps[at - 1].start + gaps[at - 1].size === start) {
      at--;
      start = gaps[at].start;
      gaps.splice(at, 1);
    }
    if (end === this.top) this.top = start;
    else gaps.splice(at, 0, { start, size: end - start });
  }

  #sizeFor(bytes: number): number {
    const { header, grain } = this.#shape;
    return Math.ceil((bytes + header) / grain) * grain;
  }

  #grainOf(address: number): number {
    const { start, header, grain } = this.#shape;
    return (address - header - start) / grain;
  }

  #blockSize(address: number): number {
    return this.#sizes[this.#grainOf(address)] ?? 0;
  }

  /** How many gaps lie below an address, found by halving. */
  #gapsBelow(address: number): number {
    let low = 0;
    let high = this.#gaps.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#gaps[middle].start < address) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #takeGap(size: number): number | undefined {
    const at = this.#gaps.findIndex((gap) => gap.size >= size);
    if (at < 0) return undefined;
    const gap = this.#gaps[at];
    const { start } = gap;
    gap.start += size;
    gap.size -= size;
    if (gap.size === 0) this.#gaps.splice(at, 1);
    return start;
  }

  #grow(size: number, limit: number): number | undefined {
    if (this.top + size > limit) return undefined;
    this.top += size;
    return this.top - size;
  }
}
