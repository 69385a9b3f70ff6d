/** Writes a tape as JSON. It is apart from the reader in `tape-file.ts`, which a page loads only when it has to. */

import { readBytes } from "../../bios/contents.ts";
import { isProject, nameOf, optionsOf, withOptions } from "./project.ts";
import type { Stamped, Tape } from "./tape.ts";

/** A tape with its project spread over its own fields, as a file has it. */
export interface FlatTape extends Omit<Tape, "program"> {
  /** A built-in program, or the sources of a project that version 1 can name. */
  program?: string;
  sources?: readonly string[];
  folder?: string;
}

/** Version 1 knows only names of the DOS form, in the root. */
const VERSION_1_FILE = /^[!#-)\-\dA-Z@^-`{}~]{1,8}(\.[!#-)\-\dA-Z@^-`{}~]{1,3})?$/;
const VERSION_1_PROGRAM = /^[^\\/:]{1,62}\.c$/i;

export function flatten({ program, ...tape }: Tape): FlatTape {
  if (program === undefined) return tape;
  if (!isProject(program)) return { ...tape, program };
  const { sources, folder } = program;
  const flat = { ...tape, ...optionsOf(withOptions(program, tape)) };
  const isPlainC = sources.every((source) => /^[^,]+\.c$/i.test(source));
  if (!folder && isPlainC && VERSION_1_PROGRAM.test(nameOf(program))) return { ...flat, program: nameOf(program) };
  return { ...flat, sources, folder };
}

/** The lowest version that holds the tape, so that an older Turbo VGA plays all that it can. */
function versionOf({ sources, dialect, encoding, model, switches, checked, language, files }: FlatTape): number {
  if (sources || dialect || encoding || model || switches || checked || language === "zh") return 2;
  return files.every(([, name]) => VERSION_1_FILE.test(name)) ? 1 : 2;
}

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, "0");
}

function formatWords(entries: readonly Stamped[]): unknown[] {
  return entries.map(([ms, value]) => [ms, hex(value, 4)]);
}

function formatBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => hex(byte, 2)).join("");
}

export function formatTape(tape: Tape | FlatTape): string {
  const flat = flatten(tape);
  const { keys, shifts, files, releases, ...settings } = flat;
  return JSON.stringify({
    version: versionOf(flat),
    ...settings,
    keys: formatWords(keys),
    releases: releases && formatWords(releases),
    shifts: formatWords(shifts),
    files: files.map(([ms, file, bytes]) => [ms, file, bytes ? formatBytes(readBytes(bytes)) : null]),
  });
}
