/** What the page knows of each program: its quirks, and the keys that work it. */
import { QUIRKS as QUIRKS_2010 } from "../../games/tetris2010/quirks.ts";
import { QUIRKS as QUIRKS_2013 } from "../../games/tetris2013/quirks.ts";
import type { Messages } from "./i18n/en.ts";
import { Pad } from "./input/gamepad.ts";

export interface Control {
  /** The key's name in `bios/scancodes.ts`. */
  key: string;
  /** What is printed on the keys that do this. The first is shown on the touch button. */
  caps: readonly string[];
  action: keyof Messages["actions"];
  buttons?: readonly number[];
  repeats?: boolean;
}

export interface Entry {
  quirks: readonly string[];
  /** On a touch screen, the arrows form a cross and the rest stand beside it. */
  controls: readonly Control[];
}

function arrows(letters: readonly string[]): Control[] {
  const caps = (arrow: string, at: number): string[] => [arrow, ...letters.slice(at, at + 1)];
  return [
    { key: "ArrowUp", caps: caps("↑", 0), action: "turn", buttons: [Pad.up, Pad.b] },
    { key: "ArrowLeft", caps: caps("←", 1), action: "left", buttons: [Pad.left], repeats: true },
    { key: "ArrowRight", caps: caps("→", 2), action: "right", buttons: [Pad.right], repeats: true },
    { key: "ArrowDown", caps: caps("↓", 3), action: "down", buttons: [Pad.down], repeats: true },
  ];
}

export const CATALOGUE = {
  tetris2013: {
    quirks: QUIRKS_2013,
    controls: [
      ...arrows(["W", "A", "D", "S"]),
      { key: "Enter", caps: ["Enter"], action: "choose", buttons: [Pad.a] },
      { key: "KeyQ", caps: ["Q"], action: "pause", buttons: [Pad.start] },
      { key: "Escape", caps: ["Esc"], action: "saveAndLeave", buttons: [Pad.back] },
    ],
  },
  tetris2010: {
    quirks: QUIRKS_2010,
    controls: [
      ...arrows([]),
      { key: "Space", caps: ["Space"], action: "drop", buttons: [Pad.x] },
      { key: "Enter", caps: ["Enter"], action: "startLevel", buttons: [Pad.a] },
      { key: "KeyY", caps: ["Y"], action: "playOn", buttons: [Pad.y] },
      { key: "KeyN", caps: ["N"], action: "stop", buttons: [Pad.start] },
      { key: "Escape", caps: ["Esc"], action: "leave", buttons: [Pad.back] },
    ],
  },
  dos: {
    quirks: [],
    controls: [
      { key: "ArrowUp", caps: ["↑"], action: "earlier" },
      { key: "ArrowLeft", caps: ["←"], action: "left", repeats: true },
      { key: "ArrowRight", caps: ["→"], action: "right", repeats: true },
      { key: "ArrowDown", caps: ["↓"], action: "later" },
      { key: "Enter", caps: ["Enter"], action: "carryOut" },
      { key: "Escape", caps: ["Esc"], action: "clearLine" },
    ],
  },
} as const satisfies Record<string, Entry>;

export type ProgramName = keyof typeof CATALOGUE;

export const PROGRAM_NAMES = Object.keys(CATALOGUE) as ProgramName[];

const C_PROGRAM: Entry = {
  quirks: [],
  controls: [
    { key: "ArrowUp", caps: ["↑"], action: "up", buttons: [Pad.up], repeats: true },
    ...arrows([]).slice(1),
    { key: "Enter", caps: ["Enter"], action: "choose", buttons: [Pad.a] },
    { key: "Space", caps: ["Space"], action: "space", buttons: [Pad.x] },
    { key: "Escape", caps: ["Esc"], action: "leave", buttons: [Pad.back] },
  ],
};

export function isBuiltIn(name: string): name is ProgramName {
  return Object.hasOwn(CATALOGUE, name);
}

export function entryOf(program: string): Entry {
  return isBuiltIn(program) ? CATALOGUE[program] : C_PROGRAM;
}
