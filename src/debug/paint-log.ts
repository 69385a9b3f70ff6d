/**
 * Which call last drew each pixel. A box is filed under its top left corner, so a program that paints the same boxes
 * over and over costs one write a box. It is spread over its pixels only when a smaller box takes its corner. The
 * largest box at the screen's own corner, which is what clears it, is kept apart and never spread.
 */
import { MAX_FRAME_PIXELS, MAX_WIDTH } from "../../bios/video-modes.ts";
import { type Call, later } from "./call.ts";

export class PaintLog {
  readonly #byCorner = new Array<Call | undefined>(MAX_FRAME_PIXELS);
  readonly #rights = new Uint16Array(MAX_FRAME_PIXELS);
  readonly #bottoms = new Uint16Array(MAX_FRAME_PIXELS);
  readonly #byPixel = new Array<Call | undefined>(MAX_FRAME_PIXELS);
  #ground: { call: Call | undefined; right: number; bottom: number } = { call: undefined, right: 0, bottom: 0 };

  add(call: Call, left: number, top: number, right: number, bottom: number): void {
    const corner = top * MAX_WIDTH + left;
    if (corner === 0 && right >= this.#ground.right && bottom >= this.#ground.bottom) {
      this.#ground = { call, right, bottom };
      return;
    }
    if (this.#rights[corner] > right || this.#bottoms[corner] > bottom) this.#spread(corner);
    this.#byCorner[corner] = call;
    this.#rights[corner] = right;
    this.#bottoms[corner] = bottom;
  }

  ownerOf(x: number, y: number): Call | undefined {
    let owner = this.#byPixel[y * MAX_WIDTH + x];
    if (x <= this.#ground.right && y <= this.#ground.bottom) owner = later(owner, this.#ground.call);
    for (let top = 0; top <= y; top++) {
      for (let corner = top * MAX_WIDTH; corner <= top * MAX_WIDTH + x; corner++) {
        const covers = this.#rights[corner] >= x && this.#bottoms[corner] >= y;
        if (covers) owner = later(owner, this.#byCorner[corner]);
      }
    }
    return owner;
  }

  #spread(corner: number): void {
    const call = this.#byCorner[corner];
    const width = this.#rights[corner] - (corner % MAX_WIDTH) + 1;
    const end = (this.#bottoms[corner] + 1) * MAX_WIDTH;
    for (let start = corner; start < end; start += MAX_WIDTH) {
      for (let at = start; at < start + width; at++) this.#byPixel[at] = later(this.#byPixel[at], call);
    }
  }
}
