/**
 * A host's folder has no place for short names, and numbering its files afresh at each run would give a deleted file's
 * `~1` to another. So a run that adds or removes a long name leaves the numbers in a file that programs do not see.
 */
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import type { Disk, ShortNames } from "../../bios/disk.ts";
import { dosName, upperCase } from "../../bios/dos-names.ts";
import { AN_OBJECT, checkShape, parseJson, SHORT_NAME, versionRule } from "../program/json-file.ts";
import { readInput } from "./files.ts";

const FILE = ".turbo-vga.names.json";
const VERSION = 1;

const schema = v.object(
  { version: v.literal(VERSION, versionRule(VERSION)), shortNames: v.record(v.string(), SHORT_NAME, AN_OBJECT) },
  AN_OBJECT,
);

export function readShortNames(folder: string): ShortNames {
  const path = join(folder, FILE);
  if (!existsSync(path)) return new Map();
  const { shortNames } = readInput(path, (bytes) => checkShape(schema, parseJson(bytes), ["the file", "文件"]));
  return new Map(Object.entries(shortNames));
}

/** Gives the function to call when a path has come onto the disk, or left it. */
export function shortNameKeeper(folder: string, disk: Disk): (path: string, hasCome: boolean) => void {
  const file = join(folder, FILE);
  let isWritten = false;
  return (path, hasCome): void => {
    const name = upperCase(basename(path));
    // What is kept of a file that has gone does no harm, so deleting thousands of them writes once.
    if (dosName(name) === name || (isWritten && !hasCome)) return;
    const shortNames = disk.shortNames();
    isWritten = [...shortNames.values()].some((each) => each.includes("~"));
    // It might be a link, which must not be written through.
    rmSync(file, { force: true });
    if (isWritten)
      writeFileSync(file, JSON.stringify({ version: VERSION, shortNames: Object.fromEntries(shortNames) }));
  };
}
