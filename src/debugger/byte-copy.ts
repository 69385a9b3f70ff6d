/** A copy of some bytes, in pieces. Those that have not changed since an earlier copy are shared with it. */

const PIECE_WORDS = 4096;

function isSame(a: Int32Array, b: Int32Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export class ByteCopy {
  readonly pieces: Int32Array[] = [];
  readonly #length: number;

  /** The bytes are whole words of 32 bits. */
  constructor(bytes: Uint8Array, earlier: ByteCopy | undefined) {
    const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    this.#length = words.length;
    for (let start = 0; start < words.length; start += PIECE_WORDS) {
      const piece = words.subarray(start, start + PIECE_WORDS);
      const old = earlier?.pieces[this.pieces.length];
      this.pieces.push(old && isSame(old, piece) ? old : piece.slice());
    }
  }

  whole(): Uint8Array {
    const words = new Int32Array(this.#length);
    for (const [number, piece] of this.pieces.entries()) words.set(piece, number * PIECE_WORDS);
    return new Uint8Array(words.buffer);
  }
}
