/** Finds where two runs part. Each run is reduced to fingerprints of its screen and its disk, taken at every wait. */
import type { Machine } from "../../bios/machine.ts";
import { FRAME_BYTES, type Frame, scanOut } from "../../bios/scan-out.ts";

/** The state from `ms` on. It is final up to that time. */
export interface Print {
  ms: number;
  screen: number;
  disk: number;
}

function hash(seed: number, values: ArrayLike<number>): number {
  let sum = seed;
  for (let at = 0; at < values.length; at++) {
    sum = Math.imul(sum ^ values[at], 0x01000193);
    sum ^= sum >>> 15;
  }
  return sum;
}

export class Fingerprinter {
  readonly #memory = new Uint8Array(FRAME_BYTES);
  readonly #fileHashes = new WeakMap<Uint8Array, number>();
  #screen = 0;

  /** `redrawn` is whether the screen may have changed since the last print. */
  take(machine: Machine, redrawn: boolean): Print {
    if (redrawn) {
      const { pixels, palette, blinked } = scanOut(machine, this.#memory);
      // The other half of a blink lies straight after the first.
      const bytes = pixels.length + (blinked?.length ?? 0);
      this.#screen = hash(hash(1, palette), new Int32Array(pixels.buffer, 0, bytes / 4));
    }
    const disk = machine.disk.list().reduce((sum, [name, bytes]) => {
      if (!this.#fileHashes.has(bytes)) this.#fileHashes.set(bytes, hash(1, bytes));
      return hash(sum, [...Array.from(name, (letter) => letter.charCodeAt(0)), this.#fileHashes.get(bytes) ?? 0]);
    }, 1);
    return { ms: machine.clock.now, screen: this.#screen, disk };
  }
}

export function samePrint(a: Print | undefined, b: Print | undefined): boolean {
  return a?.screen === b?.screen && a?.disk === b?.disk;
}

/** Walks two streams of prints in step, as far as both have come. A run that has ended gives a last print at infinity. */
export class PrintMatcher {
  /** The time of the first difference, once there is one. */
  differsAt: number | undefined;
  /** How far the runs are known to agree. */
  agreesUntil = 0;
  readonly #waiting: readonly [Print[], Print[]] = [[], []];
  readonly #current: (Print | undefined)[] = [];

  add(side: 0 | 1, print: Print): void {
    const [a, b] = this.#waiting;
    this.#waiting[side].push(print);
    while (this.differsAt === undefined && a.length > 0 && b.length > 0) {
      const ms = Math.min(a[0].ms, b[0].ms);
      if (ms === Number.POSITIVE_INFINITY) return;
      for (const [at, prints] of this.#waiting.entries())
        while (prints[0]?.ms === ms) this.#current[at] = prints.shift();
      if (samePrint(this.#current[0], this.#current[1])) this.agreesUntil = ms;
      else this.differsAt = ms;
    }
  }
}

export interface PixelDifference {
  count: number;
  first: readonly [x: number, y: number] | undefined;
  /** The differing pixels in white, over a ghost of the first picture. */
  picture: Frame;
}

export function comparePixels(a: Frame, b: Frame): PixelDifference {
  const sameSize = a.width === b.width && a.height === b.height;
  const pixels = a.pixels.map((pixel, at) => {
    const blinksAlike = (a.blinked ?? a.pixels)[at] === (b.blinked ?? b.pixels)[at];
    if (!sameSize || pixel !== b.pixels[at] || !blinksAlike) return 2;
    return pixel === a.pixels[0] ? 0 : 1;
  });
  const palette = new Uint8Array(48);
  palette.set([0, 0, 0, 44, 46, 56, 255, 255, 255]);
  const at = pixels.indexOf(2);
  return {
    count: pixels.reduce((count, pixel) => count + (pixel >> 1), 0),
    first: at < 0 ? undefined : [at % a.width, Math.floor(at / a.width)],
    picture: { width: a.width, height: a.height, pixels, palette },
  };
}

export interface FileDifference {
  name: string;
  /** The first byte that differs, and its value on each side. Past the end of a file, or with no file, there is none. */
  offset: number;
  values: (number | undefined)[];
}

type FileList = readonly (readonly [string, Uint8Array])[];

export function compareFiles(a: FileList, b: FileList): FileDifference[] {
  const sides = [new Map(a), new Map(b)];
  return [...new Map([...a, ...b]).keys()].flatMap((name) => {
    const [left, right] = sides.map((files) => files.get(name));
    let offset = 0;
    while (left && right && offset < left.length && left[offset] === right[offset]) offset++;
    const same = left?.length === offset && right?.length === offset;
    return same ? [] : [{ name, offset, values: [left?.[offset], right?.[offset]] }];
  });
}
