/** What `sys/stat.h` and `io.h` tell of a file. The disk keeps no dates and no attributes. */
import { ARCHIVE, DRIVE_C, FIRST_DATE, IS_FOLDER } from "../../../bios/dos.ts";
import { filePath } from "../../../bios/paths.ts";
import { FileStream } from "../../turboc/io/streams.ts";
import { memory, runtime } from "../runtime.ts";
import { LONG } from "../scalars.ts";
import { refuse } from "./absent.ts";
import type { Group } from "./binding.ts";
import { askDos, FAILED, setErrno } from "./errors.ts";
import { handles } from "./handles.ts";

const S_IWRITE = 0x80;
/** In `st_mode`: the kind of thing, with the rights that it has. */
const FILE_MODE = 0x8180;
const FOLDER_MODE = 0x4140;
const DEVICE_MODE = 0x2000;
const SIZE = 14;
const LONG_BYTES = 4;
/** 1 January 1980, DOS's first date. */
const FIRST_SECOND = 315_532_800;

/** `struct stat` is seven words, the size, and three times. */
function storeFacts(address: number, mode: number, size: number): void {
  memory().setWords(address, [DRIVE_C, 0, mode, 1, 0, 0, DRIVE_C]);
  const longs = [size, FIRST_SECOND, FIRST_SECOND, FIRST_SECOND];
  for (const [at, value] of longs.entries()) memory().store(address + SIZE + at * LONG_BYTES, LONG, value);
}

function stat(path: string, address: number): number {
  const { machine } = runtime();
  return askDos((dos) => {
    if (dos.attributesOfExisting(path) === IS_FOLDER) storeFacts(address, FOLDER_MODE, 0);
    else storeFacts(address, FILE_MODE, machine.disk.look(filePath(machine, path) ?? "")?.length ?? 0);
  });
}

function fstat(handle: number, address: number): number {
  const stream = handles()[handle];
  if (!stream) return setErrno("EBADF");
  if (stream instanceof FileStream) storeFacts(address, FILE_MODE, stream.length);
  else storeFacts(address, DEVICE_MODE, 0);
  return 0;
}

function chmod(path: string, rights: number): number {
  if (askDos((dos) => dos.attributesOfExisting(path)) === FAILED) return FAILED;
  return rights & S_IWRITE ? 0 : refuse("chmod (a read-only file)", "EACCES");
}

/** Gives the attributes. If `sets`, the first of the further arguments has new ones. */
function _chmod(path: string, sets: number, further: number): number {
  const attributes = runtime().pc.dos.attributes(path);
  if (attributes === undefined) return setErrno("ENOENT");
  const asksForMore = sets !== 0 && (memory().load(further) & ~(ARCHIVE | IS_FOLDER)) !== 0;
  return asksForMore ? refuse("_chmod (a file's attributes)", "EACCES") : attributes;
}

/** `struct ftime` is DOS's word for the time, and then its word for the date. */
function getftime(handle: number, address: number): number {
  if (!handles()[handle]) return setErrno("EBADF");
  memory().setWords(address, [0, FIRST_DATE]);
  return 0;
}

function setftime(handle: number): number {
  return handles()[handle] ? refuse("setftime (a file's date)", "EACCES") : setErrno("EBADF");
}

export const STAT: Group = { cost: 2000, functions: { stat, fstat } };

export const ATTRIBUTES: Group = { cost: 2000, functions: { chmod, _chmod, getftime, setftime } };
