/** What a PC shows while it tests itself. The page draws it, while the program waits behind it. */
import type { Frame } from "../../../bios/scan-out.ts";
import { FONT_URLS } from "../../../fonts/index.ts";
import { prefersStillness } from "../platform/display/display.ts";
import type { Computer } from "../session/computer.ts";

const FONT = "VGA8X16.BIN";
const GLYPH = { width: 8, height: 16 };
const SCREEN = { width: 640, height: 400 };
/** Black, and light grey. */
const PALETTE = Uint8Array.of(0, 0, 0, 170, 170, 170);

const MEMORY_KB = 640;
const KB_A_STEP = 64;
const STEP_MS = 60;
const LAST_LOOK_MS = 600;
const BEEP = { hertz: 896, ms: 120 };

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function loadFont(): Promise<Uint8Array> {
  const response = await fetch(FONT_URLS.get(FONT) ?? FONT);
  if (!response.ok) throw new Error(`${FONT} could not be loaded.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A glyph is a byte for each line, with the leftmost pixel in the top bit. */
function frameOf(rows: readonly string[], font: Uint8Array): Frame {
  const pixels = new Uint8Array(SCREEN.width * SCREEN.height);
  for (let y = 0; y < rows.length * GLYPH.height; y++) {
    const row = rows[Math.floor(y / GLYPH.height)];
    for (let x = 0; x < row.length * GLYPH.width; x++) {
      const character = row.charCodeAt(Math.floor(x / GLYPH.width));
      const line = font[character * GLYPH.height + (y % GLYPH.height)];
      pixels[y * SCREEN.width + x] = line & (0x80 >> (x % GLYPH.width)) ? 1 : 0;
    }
  }
  return { ...SCREEN, pixels, palette: PALETTE };
}

/** Resolves when the test is over, or soon after it has been `skipped`. */
export async function showPowerOn({ display, speaker }: Computer, skipped: () => boolean): Promise<void> {
  const font = await loadFont();
  const first = prefersStillness() ? MEMORY_KB : KB_A_STEP;
  for (let counted = first; counted <= MEMORY_KB; counted += KB_A_STEP) {
    if (skipped()) return;
    display.present(frameOf(["", " Turbo VGA BIOS", "", ` ${String(counted).padStart(3)} KB OK`], font));
    await pause(STEP_MS);
  }
  if (skipped()) return;
  speaker.beep(BEEP.hertz, BEEP.ms);
  await pause(LAST_LOOK_MS);
}
