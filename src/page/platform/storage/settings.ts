/** The user's settings, in `localStorage`. A value that makes no sense gives way to its default; the rest are kept. */
import * as v from "valibot";
import { DEFAULT_REPEAT } from "../../../../bios/typematic.ts";
import { PHOSPHORS } from "../display/colours.ts";
import { Store } from "../store.ts";

const KEY = "turbo-vga.settings";
const VERSION = 1;

export const REPEAT_LIMITS = { delay: { min: 100, max: 1000 }, rate: { min: 2, max: 30 } } as const;

function between({ min, max }: { min: number; max: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

const schema = v.object({
  crt: v.fallback(v.boolean(), true),
  phosphor: v.fallback(v.picklist(PHOSPHORS), "colour"),
  closeUp: v.fallback(v.boolean(), true),
  muted: v.fallback(v.boolean(), false),
  language: v.fallback(v.picklist(["auto", "en", "zh"]), "auto"),
  touch: v.fallback(v.picklist(["auto", "on", "off"]), "auto"),
  repeatDelay: v.fallback(between(REPEAT_LIMITS.delay), DEFAULT_REPEAT.delay),
  repeatRate: v.fallback(between(REPEAT_LIMITS.rate), DEFAULT_REPEAT.rate),
});

export type Settings = v.InferOutput<typeof schema>;

function stored(): object {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export const settings = new Store<Settings>(v.parse(schema, stored()));

/** Only what changes is written over, so two tabs do not undo each other's settings. */
export function changeSettings(changes: Partial<Settings>): void {
  settings.update(changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), version: VERSION, ...changes }));
  } catch {
    // Storage is denied, of which the disk has warned. The settings hold until the page is closed.
  }
}
