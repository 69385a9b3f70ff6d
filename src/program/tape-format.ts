/** Writes a tape as JSON. It is apart from the reader in `tape-file.ts`, which a page loads only when it has to. */
import type { Stamped, Tape } from "./tape.ts";

export const TAPE_VERSION = 1;

export function formatTape({ keys, shifts, files, releases, ...settings }: Tape): string {
  const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");
  const words = (entries: Stamped[]): unknown[] => entries.map(([ms, value]) => [ms, hex(value, 4)]);
  const dump = (bytes: Uint8Array): string => Array.from(bytes, (byte) => hex(byte, 2)).join("");
  return JSON.stringify({
    version: TAPE_VERSION,
    ...settings,
    keys: words(keys),
    releases: releases && words(releases),
    shifts: words(shifts),
    files: files.map(([ms, file, bytes]) => [ms, file, bytes ? dump(bytes) : null]),
  });
}
