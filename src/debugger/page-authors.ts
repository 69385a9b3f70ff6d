/**
 * The id of the call that last drew each place of one video page, or 0. A box is filed under its top left corner, so a
 * program that paints the same boxes over and over costs one write a box. It is spread over its places only when a
 * smaller box takes its corner, or when the page scrolls. The largest box at the page's own corner, which is what clears
 * it, is kept apart.
 */
import type { Box } from "./call.ts";
import { Plane } from "./plane.ts";

interface Ground {
  readonly author: number;
  readonly right: number;
  readonly bottom: number;
}

const NO_GROUND: Ground = { author: 0, right: 0, bottom: 0 };

export class PageAuthors {
  readonly #width: number;
  readonly #height: number;
  #byCorner = new Plane();
  /** How far each corner's box reaches beyond it. For single pixels these are 0, and so take no memory. */
  #across = new Plane();
  #down = new Plane();
  #byPlace = new Plane();
  #ground = NO_GROUND;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
  }

  /** Lists that have every id on the page, some of them many times. */
  get authors(): Float64Array[] {
    return [Float64Array.of(this.#ground.author), ...this.#byCorner.pieces, ...this.#byPlace.pieces];
  }

  get pieces(): Float64Array[] {
    return [this.#byCorner, this.#across, this.#down, this.#byPlace].flatMap(({ pieces }) => pieces);
  }

  /** Gives the author of the box that this one has taken the place of, or 0. */
  add(author: number, left: number, top: number, right: number, bottom: number): number {
    if (top >= this.#height) return 0;
    const corner = top * this.#width + left;
    if (corner === 0 && right >= this.#ground.right && bottom >= this.#ground.bottom) {
      const covered = this.#ground.author;
      this.#ground = { author, right, bottom };
      return covered;
    }
    if (this.#across.get(corner) > right - left || this.#down.get(corner) > bottom - top) this.#spreadCorner(corner);
    const covered = this.#byCorner.get(corner);
    this.#byCorner.set(corner, author);
    this.#across.set(corner, right - left);
    this.#down.set(corner, bottom - top);
    return covered;
  }

  /** Moves the authors in a box up by so many rows, or down. The rows that are left keep theirs. */
  scroll([left, top, right, bottom]: Box, rows: number): void {
    this.#spreadAll();
    for (let step = 0; step <= bottom - top - Math.abs(rows); step++) {
      const to = (rows < 0 ? bottom - step : top + step) * this.#width;
      const from = to + rows * this.#width;
      for (let x = left; x <= right; x++) this.#byPlace.set(to + x, this.#byPlace.get(from + x));
    }
  }

  ownerOf(x: number, y: number): number {
    let owner = this.#byPlace.get(y * this.#width + x);
    if (x <= this.#ground.right && y <= this.#ground.bottom) owner = Math.max(owner, this.#ground.author);
    for (let top = 0; top <= y; top++) {
      for (let left = 0; left <= x; left++) {
        const corner = top * this.#width + left;
        const covers = left + this.#across.get(corner) >= x && top + this.#down.get(corner) >= y;
        if (covers) owner = Math.max(owner, this.#byCorner.get(corner));
      }
    }
    return owner;
  }

  copy(): PageAuthors {
    const copy = new PageAuthors(this.#width, this.#height);
    copy.#byCorner = this.#byCorner.copy();
    copy.#across = this.#across.copy();
    copy.#down = this.#down.copy();
    copy.#byPlace = this.#byPlace.copy();
    copy.#ground = this.#ground;
    return copy;
  }

  #spreadAll(): void {
    this.#spread(this.#ground.author, 0, this.#ground.right, this.#ground.bottom);
    this.#ground = NO_GROUND;
    for (let corner = 0; corner < this.#width * this.#height; corner++) {
      if (this.#byCorner.get(corner) !== 0) this.#spreadCorner(corner);
    }
  }

  #spreadCorner(corner: number): void {
    this.#spread(this.#byCorner.get(corner), corner, this.#across.get(corner), this.#down.get(corner));
    this.#byCorner.set(corner, 0);
  }

  #spread(author: number, corner: number, across: number, down: number): void {
    const end = Math.min(corner + down * this.#width + 1, this.#height * this.#width);
    for (let start = corner; author !== 0 && start < end; start += this.#width) {
      for (let at = start; at <= start + across; at++) this.#byPlace.set(at, Math.max(this.#byPlace.get(at), author));
    }
  }
}
