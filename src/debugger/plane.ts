/** A long array of numbers, all 0 at first. Only the pieces that are written take memory, and a copy shares them. */

const PIECE_BITS = 12;
const PIECE_LENGTH = 1 << PIECE_BITS;

export class Plane {
  #pieces: (Float64Array | undefined)[] = [];
  /** The pieces that no copy has, which may be written in place. */
  #own: (Float64Array | undefined)[] = [];

  get pieces(): Float64Array[] {
    return this.#pieces.filter((piece) => piece !== undefined);
  }

  get(at: number): number {
    return this.#pieces[at >> PIECE_BITS]?.[at % PIECE_LENGTH] ?? 0;
  }

  set(at: number, value: number): void {
    if (this.get(at) === value) return;
    const piece = this.#own[at >> PIECE_BITS] ?? this.#takeOver(at >> PIECE_BITS);
    piece[at % PIECE_LENGTH] = value;
  }

  copy(): Plane {
    const copy = new Plane();
    copy.#pieces = this.#pieces.slice();
    this.#own = [];
    return copy;
  }

  #takeOver(number: number): Float64Array {
    const piece = this.#pieces[number]?.slice() ?? new Float64Array(PIECE_LENGTH);
    this.#pieces[number] = piece;
    this.#own[number] = piece;
    return piece;
  }
}
