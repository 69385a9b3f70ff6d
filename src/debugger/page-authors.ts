/**
 * Which call last drew each place of one video page. A box is filed under its top left corner, so a program that paints
 * the same boxes over and over costs one write a box. It is spread over its places only when a smaller box takes its
 * corner, or when the page scrolls. The largest box at the page's own corner, which is what clears it, is kept apart.
 */
import { type Box, type Call, later } from "./call.ts";

export class PageAuthors {
  readonly #width: number;
  readonly #height: number;
  readonly #byCorner: (Call | undefined)[];
  readonly #rights: Uint16Array;
  readonly #bottoms: Uint16Array;
  readonly #byPlace: (Call | undefined)[];
  #ground: { call: Call | undefined; right: number; bottom: number } = { call: undefined, right: 0, bottom: 0 };

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#byCorner = new Array(width * height);
    this.#rights = new Uint16Array(width * height);
    this.#bottoms = new Uint16Array(width * height);
    this.#byPlace = new Array(width * height);
  }

  add(call: Call, left: number, top: number, right: number, bottom: number): void {
    if (top >= this.#height) return;
    const corner = top * this.#width + left;
    if (corner === 0 && right >= this.#ground.right && bottom >= this.#ground.bottom) {
      this.#ground = { call, right, bottom };
      return;
    }
    if (this.#rights[corner] > right || this.#bottoms[corner] > bottom) this.#spreadCorner(corner);
    this.#byCorner[corner] = call;
    this.#rights[corner] = right;
    this.#bottoms[corner] = bottom;
  }

  /** Moves the authors in a box up by so many rows, or down. The rows that are left keep theirs. */
  scroll([left, top, right, bottom]: Box, rows: number): void {
    this.#spreadAll();
    for (let step = 0; step <= bottom - top - Math.abs(rows); step++) {
      const to = (rows < 0 ? bottom - step : top + step) * this.#width;
      const from = to + rows * this.#width;
      for (let x = left; x <= right; x++) this.#byPlace[to + x] = this.#byPlace[from + x];
    }
  }

  ownerOf(x: number, y: number): Call | undefined {
    const width = this.#width;
    let owner = this.#byPlace[y * width + x];
    if (x <= this.#ground.right && y <= this.#ground.bottom) owner = later(owner, this.#ground.call);
    for (let top = 0; top <= y; top++) {
      for (let corner = top * width; corner <= top * width + x; corner++) {
        const covers = this.#rights[corner] >= x && this.#bottoms[corner] >= y;
        if (covers) owner = later(owner, this.#byCorner[corner]);
      }
    }
    return owner;
  }

  #spreadAll(): void {
    this.#spread(this.#ground.call, 0, this.#ground.right, this.#ground.bottom);
    this.#ground = { call: undefined, right: 0, bottom: 0 };
    for (let corner = 0; corner < this.#byCorner.length; corner++) {
      if (this.#byCorner[corner]) this.#spreadCorner(corner);
    }
  }

  #spreadCorner(corner: number): void {
    this.#spread(this.#byCorner[corner], corner, this.#rights[corner], this.#bottoms[corner]);
    this.#byCorner[corner] = undefined;
  }

  #spread(call: Call | undefined, corner: number, right: number, bottom: number): void {
    const length = right - (corner % this.#width) + 1;
    const end = Math.min(bottom + 1, this.#height) * this.#width;
    for (let start = corner; call && start < end; start += this.#width) {
      for (let at = start; at < start + length; at++) this.#byPlace[at] = later(this.#byPlace[at], call);
    }
  }
}
