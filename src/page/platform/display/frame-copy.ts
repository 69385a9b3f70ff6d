import type { Frame } from "../../../../bios/scan-out.ts";

/** The machine draws its next picture into the same memory. */
export function copyOf(frame: Frame): Frame {
  if (frame.depth) return { ...frame, pixels: frame.pixels.slice() };
  return { ...frame, pixels: frame.pixels.slice(), palette: frame.palette.slice() };
}
