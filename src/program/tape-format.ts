/** Writes a tape as JSON. It is apart from the reader in `tape-file.ts`, which a page loads only when it has to. */

import { type Contents, fetchBytes, readBytes } from "../../bios/contents.ts";
import { isProject, optionsOf, withOptions } from "./project.ts";
import type { Stamped, StampedFile, Tape } from "./tape.ts";

/** A tape with its project spread over its own fields, as a file has it. */
export interface FlatTape extends Omit<Tape, "program"> {
  /** A built-in program. A tape that is read may also name C files here, with commas between. */
  program?: string;
  sources?: readonly string[];
  folder?: string;
}

const VERSION = 3;

export function flatten({ program, ...tape }: Tape): FlatTape {
  if (program === undefined) return tape;
  if (!isProject(program)) return { ...tape, program };
  const { sources, folder } = program;
  return { ...tape, ...optionsOf(withOptions(program, tape)), sources, folder };
}

export function bytesOfFilesOn({ files }: Tape): number {
  return files.reduce((sum, [, , contents]) => sum + (contents?.length ?? 0), 0);
}

/** The same tape with the bytes of all its files, as a file or another thread needs it. */
export async function withFilesFetched<Given extends Tape>(tape: Given): Promise<Given> {
  const fetching = tape.files.map(
    async ([ms, name, contents, shortName]): Promise<StampedFile> => [
      ms,
      name,
      contents && (await fetchBytes(contents)),
      shortName,
    ],
  );
  return { ...tape, files: await Promise.all(fetching) };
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
  const { keys, shifts, files, releases, ...settings } = flatten(tape);
  const formatFile = ([ms, path, contents, shortName]: StampedFile): unknown[] => {
    const entry = [ms, path, contents ? formatContents(contents, hashes?.get(contents)) : null];
    return shortName ? [...entry, shortName] : entry;
  };
  return JSON.stringify({
    version: VERSION,
    ...settings,
    keys: formatWords(keys),
    releases: releases && formatWords(releases),
    shifts: formatWords(shifts),
    files: files.map(formatFile),
  });
}
