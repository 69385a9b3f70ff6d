/** Writes a tape as JSON. It is apart from the reader in `tape-file.ts`, which a page loads only when it has to. */

import { type Contents, readBytes } from "../../bios/contents.ts";
import { dosName, numberedName } from "../../bios/dos-names.ts";
import { isProject, nameOf, optionsOf, withOptions } from "./project.ts";
import type { Stamped, StampedFile, Tape } from "./tape.ts";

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

/** Whether a short name is another than the file would get if it were alone in its folder. */
function needsShortName([, path, , shortName]: StampedFile): boolean {
  const name = path.replace(/\/$/, "").replace(/^.*\//s, "");
  return shortName !== undefined && shortName !== (dosName(name) ?? numberedName(name, 1));
}

function needsVersion3({ dialect, switches, start, home, include, mouse = [], files }: FlatTape): boolean {
  const hasOptions = dialect === "bc31" || [switches, start, home, include].some((option) => option !== undefined);
  return hasOptions || !mouse.flat().every(Number.isInteger) || files.some(needsShortName);
}

/** The lowest version that holds the tape, so that an older Turbo VGA plays all that it can. */
function versionOf(tape: FlatTape): number {
  const { sources, dialect, encoding, model, checked, language, files } = tape;
  if (needsVersion3(tape)) return 3;
  if (sources || dialect || encoding || model || checked || language === "zh") return 2;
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

function formatContents(contents: Contents, sha256: string | undefined): unknown {
  return sha256 ? { size: contents.length, sha256 } : formatBytes(readBytes(contents));
}

/** A file that is among the `hashes` is written as its size and its hash, and any other in full. */
export function formatTape(tape: Tape | FlatTape, hashes?: ReadonlyMap<Contents, string>): string {
  const flat = flatten(tape);
  const { keys, shifts, files, releases, ...settings } = flat;
  const version = hashes?.size ? 3 : versionOf(flat);
  const formatFile = ([ms, path, contents, shortName]: StampedFile): unknown[] => {
    const entry = [ms, path, contents ? formatContents(contents, hashes?.get(contents)) : null];
    return shortName && version === 3 ? [...entry, shortName] : entry;
  };
  return JSON.stringify({
    version,
    ...settings,
    keys: formatWords(keys),
    releases: releases && formatWords(releases),
    shifts: formatWords(shifts),
    files: files.map(formatFile),
  });
}
