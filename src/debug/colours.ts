import type { Frame } from "../../bios/scan-out.ts";

/** What the monitor shows for each colour number, as 0xRRGGBB. */
export function coloursOf({ palette }: Frame): number[] {
  return Array.from(
    { length: palette.length / 3 },
    (_, colour) => (palette[3 * colour] << 16) | (palette[3 * colour + 1] << 8) | palette[3 * colour + 2],
  );
}
