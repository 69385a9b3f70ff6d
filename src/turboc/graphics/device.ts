/** What a BGI driver's file decides: its modes, what a colour means, and how an image is kept. */
import type { Vga } from "../../../bios/vga.ts";
import type { Habits } from "../raster/canvas.ts";
import { type ImageFormat, PLANAR_IMAGES } from "../raster/image.ts";
import { grInvalidMode } from "./constants.ts";

export interface DeviceMode {
  /** The BIOS's number for it. */
  bios: number;
  height: number;
  /** A pixel's width over its height, in ten-thousandths. */
  aspect: number;
}

export interface Device {
  /** Of its file, without `.BGI`. */
  name: string;
  /** Bits in a pixel. */
  depth: 4 | 8 | 15 | 16;
  /** The mode that has this number, or the error that `graphresult` gives for it. */
  mode(number: number): DeviceMode | number;
  modeName(number: number): string;
  images: ImageFormat;
  habits: Habits;
  /** Does what the BIOS does after setting a mode, beyond the VGA's 16 colours. */
  loadColours?(vga: Vga): void;
}

const MODES: readonly DeviceMode[] = [
  { bios: 0x0e, height: 200, aspect: 4500 },
  { bios: 0x10, height: 350, aspect: 7750 },
  { bios: 0x12, height: 480, aspect: 10000 },
];
const MODE_NAMES: readonly string[] = ["640 x 200 EGA", "640 x 350 EGA", "640 x 480 VGA"];

/** Borland's own driver. */
export const EGAVGA: Device = {
  name: "EGAVGA",
  depth: 4,
  mode: (number) => MODES[number] ?? grInvalidMode,
  modeName: (number) => MODE_NAMES[number] ?? "",
  images: PLANAR_IMAGES,
  habits: { drawsDownwards: true, drawsZeroAsO: true, floodsByLooking: true },
};
