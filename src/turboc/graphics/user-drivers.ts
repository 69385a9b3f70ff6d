/** `graphics.h`: the SuperVGA drivers that a program may install, which are built in. */
import { loadDefaultColours } from "../../../bios/default-colours.ts";
import { dosName } from "../../../bios/dos-names.ts";
import { findMode } from "../../../bios/video-modes.ts";
import { machine, rules } from "../process.ts";
import { packedImages } from "../raster/packed-image.ts";
import { grError } from "./constants.ts";
import type { Device } from "./device.ts";
import { fail, variables } from "./state.ts";

/** By mode number. */
const SIZES_OF_256: readonly string[] = [
  "320x200",
  "640x400",
  "640x480",
  "800x600",
  "1024x768",
  "640x350",
  "1280x1024",
];
const SIZES_OF_DIRECT: readonly string[] = [
  "320x200",
  "640x350",
  "640x400",
  "640x480",
  "800x600",
  "1024x768",
  "1280x1024",
];
/** By the screen's height. */
const ASPECTS: Readonly<Record<number, number | undefined>> = { 200: 8600, 400: 9500, 480: 11100 };
/** `grInvalidMode`, of which the driver gives only the low byte. */
const MODE_NOT_ON_CARD = 246;

/** `biosModes` has 0 for a size that the card lacks. A mode number past the last stands for the last. */
function superVga(
  name: string,
  depth: Device["depth"],
  biosModes: readonly number[],
  nameOf: (number: number) => string,
): Device {
  const known = (number: number): number => Math.min(number & 0xff, biosModes.length - 1);
  return {
    name,
    depth,
    mode: (number) => {
      const bios = biosModes[known(number)];
      const mode = findMode(bios);
      return mode?.graphics ? { bios, height: mode.height, aspect: ASPECTS[mode.height] ?? 10000 } : MODE_NOT_ON_CARD;
    },
    modeName: (number) => nameOf(known(number)),
    habits: { drawsDownwards: false, drawsZeroAsO: false, floodsByLooking: false },
    loadColours: loadDefaultColours,
    images: packedImages(depth === 8 ? 1 : 2),
  };
}

function nameIn256(number: number): string {
  const standard = { 0: "VGA/MCGA", 5: "SuperVGA" }[number] ?? "VESA";
  return `${standard} ${SIZES_OF_256[number]}x256`;
}

function deviceNamed(name: string | undefined): Device | undefined {
  const direct = (colours: string) => (number: number) => `SuperVGA ${SIZES_OF_DIRECT[number]}x${colours}`;
  if (name === "SVGA256") return superVga(name, 8, [0x13, 0x100, 0x101, 0x103, 0x105, 0, 0x107], nameIn256);
  if (name === "SVGA32K") return superVga(name, 15, [0x10d, 0, 0, 0x110, 0x113, 0x116, 0], direct("32k"));
  if (name === "SVGA64K") return superVga(name, 16, [0x10e, 0, 0, 0x111, 0x114, 0x117, 0], direct("64k"));
  return undefined;
}

/**
 * Gives the driver's number. `initgraph` with `DETECT` calls `detect`, and takes the driver in the mode that it gives,
 * unless that is negative. Any other driver is 8086 code, which this machine cannot run.
 */
export function installuserdriver(name: string, detect?: (() => number) | 0 | null): number {
  const device = deviceNamed(dosName(name.split(/[\\/:]/).at(-1) ?? "")?.split(".")[0]);
  if (!device) {
    machine().host.lacks?.(`BGI driver ${name}`);
    fail();
    return grError;
  }
  const { userDrivers } = variables();
  const known = userDrivers.findIndex((driver) => driver.device.name === device.name);
  const index = known < 0 ? userDrivers.length : known;
  userDrivers[index] = { device, detect: detect || undefined };
  return rules().firstUserDriver.given + index;
}
