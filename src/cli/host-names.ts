/**
 * On Linux a file's name is bytes, and `unzip` leaves those of a Chinese Windows in GBK. Node reads every name as UTF-8,
 * and then cannot find such a file again. Here a name is read as a zip's is, and leads back to its bytes.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { decodeTyped } from "../compiler/encoding.ts";

const NAMES_ARE_BYTES = process.platform === "linux";
const NOT_ASCII = /[^\0-\x7f]/;

export type HostPath = string | Buffer;

export interface HostEntry {
  name: string;
  path: HostPath;
  isFolder: boolean;
  /** A link is neither a file nor a folder. */
  isFile: boolean;
}

function nameOf(bytes: Buffer): string {
  return NAMES_ARE_BYTES && bytes.some((byte) => byte >= 0x80) ? decodeTyped(bytes) : String(bytes);
}

export function listHostFolder(folder: HostPath): HostEntry[] {
  return readdirSync(folder, { withFileTypes: true, encoding: "buffer" }).map((entry) => {
    const bytes = Buffer.from(entry.name);
    const path = Buffer.concat([Buffer.from(folder), Buffer.from(sep), bytes]);
    return { name: nameOf(bytes), path, isFolder: entry.isDirectory(), isFile: entry.isFile() };
  });
}

/** What to hand to Node for a path whose names were read here, or typed. What is not there keeps its name. */
export function onHost(path: string): HostPath {
  if (!NAMES_ARE_BYTES || !NOT_ASCII.test(path) || existsSync(path)) return path;
  const folder = onHost(dirname(path));
  const entry = existsSync(folder) ? listHostFolder(folder).find(({ name }) => name === basename(path)) : undefined;
  return entry?.path ?? Buffer.concat([Buffer.from(folder), Buffer.from(sep + basename(path))]);
}

/** The command's arguments, when Node has lost some of their bytes: a shell's `*` brings names as they are. */
export function rereadArguments(args: string[]): string[] {
  if (!NAMES_ARE_BYTES) return args;
  const words = readFileSync("/proc/self/cmdline", "latin1").split("\0").slice(0, -1);
  const reread = (word: string): string => word.replace(/[^/]+/g, (name) => nameOf(Buffer.from(name, "latin1")));
  return words.slice(-args.length).map(reread);
}
