/**
 * The sounds of the mended games; the originals were silent. `sound`, `delay` and `nosound` would hold the game up, so
 * the notes go to the host as beeps, which it plays one after another while the game goes on.
 */
import { machine } from "../turboc/process.ts";

type Note = readonly [hertz: number, ms: number];

const SOUNDS = {
  turn: [[880, 15]],
  landing: [[131, 35]],
  // A major chord going up, and a minor one going down.
  line: [
    [523, 45],
    [659, 45],
    [784, 45],
    [1047, 90],
  ],
  end: [
    [392, 140],
    [311, 140],
    [262, 140],
    [196, 360],
  ],
} as const satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

export function playSound(sound: Sound): void {
  for (const [hertz, ms] of SOUNDS[sound]) machine().host.beep?.(hertz, ms);
}
