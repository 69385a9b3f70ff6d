/** What a PC shows while it tests itself. It is drawn by a machine of its own, while the program waits behind it. */
import { Machine } from "../../../bios/machine.ts";
import { scanOut } from "../../../bios/scan-out.ts";
import { teletype } from "../../../bios/teletype.ts";
import { FONT_URLS } from "../../../fonts/index.ts";
import type { Computer } from "../platform/computer.ts";
import { prefersStillness } from "../platform/display/display.ts";

const FONT = "VGA8X16.BIN";
const MEMORY_KB = 640;
const KB_A_STEP = 64;
const STEP_MS = 60;
const LAST_LOOK_MS = 600;
const BEEP = { hertz: 896, ms: 120 };

const WHITE = 15;
const LIGHT_GRAY = 7;

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function spareMachine(): Promise<Machine> {
  const response = await fetch(FONT_URLS.get(FONT) ?? FONT);
  if (!response.ok) throw new Error(`${FONT} could not be loaded.`);
  const font = new Uint8Array(await response.arrayBuffer());
  return new Machine({ host: { wait: (): void => undefined }, fonts: () => font });
}

/** Resolves when the test is over, or soon after it has been `skipped`. */
export async function showPowerOn({ display, speaker }: Computer, skipped: () => boolean): Promise<void> {
  const machine = await spareMachine();
  const print = (text: string, colour: number): void => {
    for (const character of text) teletype(machine, character.charCodeAt(0), colour);
    if (!skipped()) display.present(scanOut(machine));
  };
  print("Turbo VGA BIOS\r\n\r\n", WHITE);
  const first = prefersStillness() ? MEMORY_KB : KB_A_STEP;
  for (let counted = first; counted <= MEMORY_KB; counted += KB_A_STEP) {
    print(`\r${String(counted).padStart(3)} KB OK`, LIGHT_GRAY);
    await pause(STEP_MS);
    if (skipped()) return;
  }
  speaker.beep(BEEP.hertz, BEEP.ms);
  await pause(LAST_LOOK_MS);
}
