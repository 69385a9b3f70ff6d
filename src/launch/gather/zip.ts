/** Unpacks a zip. The library neither checks what it unpacks nor knows the names that a Chinese Windows writes. */
import { gzipSync, strToU8, unzipSync } from "fflate";
import { decodeText } from "../../../bios/codepage.ts";
import { FOLDER } from "../../../bios/disk.ts";
import { Refusal } from "../../program/refusal.ts";
import { isClutter, Room } from "./room.ts";

const END_OF_DIRECTORY = 0x06054b50;
const END_BYTES = 22;
const DIRECTORY_ENTRY = 0x02014b50;
const HAS_PASSWORD = 0x0001;
const NAME_IS_UTF8 = 0x0800;

interface Entry {
  flags: number;
  checksum: number;
}

/** Walks back from the end of the file, so that it needs no offsets and reads Zip64 too. */
function directoryOf(zip: Uint8Array): Entry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  let at = zip.length - END_BYTES;
  while (view.getUint32(at, true) !== END_OF_DIRECTORY) at--;
  const count = view.getUint16(at + 10, true);
  const entries: Entry[] = [];
  for (; entries.length < count; at--) {
    if (view.getUint32(at, true) !== DIRECTORY_ENTRY) continue;
    entries.push({ flags: view.getUint16(at + 8, true), checksum: view.getUint32(at + 16, true) });
  }
  return entries.reverse();
}

/** A gzip stream ends with the CRC-32 of its contents, and then their length. */
function checksumOf(bytes: Uint8Array): number {
  const { buffer, byteOffset, length } = gzipSync(bytes, { level: 0 });
  return new DataView(buffer).getUint32(byteOffset + length - 8, true);
}

/** A name that is not marked as UTF-8 comes from the library one byte to a character. No path leads out of the zip. */
function pathOf(name: string, { flags }: Entry): string {
  const text = flags & NAME_IS_UTF8 ? name : decodeText(strToU8(name, true));
  const parts = text.split(/[\\/]/).filter((part) => !/^\.*$|:$/.test(part));
  return parts.join("/");
}

function unpackAll(zip: Uint8Array, room: Room, keepsFolders: boolean): Map<string, Uint8Array> {
  const directory = directoryOf(zip);
  if (directory.some(({ flags }) => flags & HAS_PASSWORD)) {
    throw new Refusal(["the zip is locked with a password", "这个 zip 文件有密码"]);
  }
  const wanted = new Map<string, Entry>();
  const folders: string[] = [];
  let seen = 0;
  // Nothing is unpacked beyond the size that the directory gives for it.
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    const entry = directory[seen++];
    const path = pathOf(name, entry);
    if (path === "" || isClutter(path)) return false;
    if (/[\\/]$/.test(name)) {
      folders.push(`${path}/`);
      return false;
    }
    room.take(originalSize);
    wanted.set(name, entry);
    return true;
  };
  const unpacked = unzipSync(zip, { filter });
  const files = new Map<string, Uint8Array>();
  for (const [name, entry] of wanted) {
    if (checksumOf(unpacked[name]) !== entry.checksum) throw new Error(`${name} is damaged`);
    files.set(pathOf(name, entry), unpacked[name]);
  }
  if (!keepsFolders) return files;
  // A folder that holds something needs no entry of its own. Backwards, each folder comes before the one that it is in.
  for (const folder of folders.sort().reverse()) {
    if ([...files.keys()].some((path) => path.startsWith(folder))) continue;
    room.take(0);
    files.set(folder, FOLDER);
  }
  return files;
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** The zip's files by their paths and, with `keepsFolders`, its empty folders as the disk has them. Throws a `Refusal`. */
export function unzip(zip: Uint8Array, room: Room = new Room(), keepsFolders = false): Map<string, Uint8Array> {
  try {
    return unpackAll(zip, room, keepsFolders);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(["this is not a zip file, or it is damaged", "这不是 zip 文件，或者已经损坏"]);
  }
}
