/** What the commands share in reading their arguments. */
import type { CodePage } from "../../bios/codepage.ts";

export const STRING = { type: "string" } as const;
export const FLAG = { type: "boolean" } as const;

export function wholeNumber(option: string, text: string | undefined, min: number, max: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${option} must be a whole number from ${min} to ${max}, not "${text}"`);
}

export function codePage(text: string | undefined): CodePage | undefined {
  if (text === undefined) return undefined;
  if (text === "437" || text === "936") return text === "437" ? 437 : 936;
  throw new Error(`--code-page must be 437 or 936, not "${text}"`);
}

export function atMostOne(positionals: readonly string[]): string | undefined {
  if (positionals.length > 1) throw new Error(`unexpected argument "${positionals[1]}"; see turbo-vga --help`);
  return positionals[0];
}
