/** `fnsplit` and `fnmerge` of `dir.h`: a path taken apart, and put together. Neither looks at the disk. */
import { NULL } from "../layout.ts";
import { memory } from "../runtime.ts";
import type { Group } from "./binding.ts";

/** The bits of `fnsplit`'s result. */
const WILDCARDS = 1;
const EXTENSION = 2;
const FILENAME = 4;
const DIRECTORY = 8;
const DRIVE = 16;

/** A drive; folders, among which a last "." or ".." counts; a name; and an extension with its dot. */
const PARTS = /^(.:)?((?:.*[\\/])?(?:\.\.?$)?)(.*?)(\.[^.]*)?$/s;

function fnsplit(path: string, driveAt: number, folderAt: number, nameAt: number, extensionAt: number): number {
  const [, drive = "", folder = "", name = "", extension = ""] = PARTS.exec(path) ?? [];
  const parts = [
    { text: drive, address: driveAt, bit: DRIVE },
    { text: folder.slice(0, 65), address: folderAt, bit: DIRECTORY },
    { text: name.slice(0, 8), address: nameAt, bit: FILENAME },
    { text: extension.slice(0, 4), address: extensionAt, bit: EXTENSION },
  ];
  let found = /[*?]/.test(name + extension) ? WILDCARDS : 0;
  for (const { text, address, bit } of parts) {
    if (address !== NULL) memory().setString(address, text);
    if (text !== "") found |= bit;
  }
  return found;
}

function fnmerge(buffer: number, drive: string, folder: string, name: string, extension: string): void {
  let path = drive === "" ? "" : `${drive[0]}:`;
  path += folder;
  if (/[^\\/]$/.test(folder)) path += "\\";
  path += name;
  if (/^[^.]/.test(extension)) path += ".";
  memory().setString(buffer, path + extension);
}

export const PATH_PARTS: Group = { cost: 200, functions: { fnsplit, fnmerge } };
