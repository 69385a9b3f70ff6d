/** `io.h`, `fcntl.h` and `sys/stat.h`: files by their DOS handles. */
import type { Handles } from "../../../bios/dos.ts";
import { DosError, type DosReason } from "../../../bios/dos-error.ts";
import { followMove } from "../../turboc/io/open-streams.ts";
import { FileStream, type Stream } from "../../turboc/io/streams.ts";
import { EOF, fgets, fseek, ftell, SEEK_CUR, SEEK_END, SEEK_SET, stdin } from "../../turboc/stdio.ts";
import { libraryVariable } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { refuse } from "./absent.ts";
import type { Group } from "./binding.ts";
import { FAILED, setErrno } from "./errors.ts";
import { byHandle, closeHandle, exists, freeHandle, HANDLES, handles, isOnDisk, openHandle } from "./handles.ts";
import { writeBlock } from "./stdio.ts";

export const FLAGS = {
  O_RDONLY: 1,
  O_WRONLY: 2,
  O_RDWR: 4,
  O_CREAT: 0x100,
  O_TRUNC: 0x200,
  O_EXCL: 0x400,
  O_APPEND: 0x800,
  O_TEXT: 0x4000,
  O_BINARY: 0x8000,
} as const;

/** The mode of `fopen` that does what these flags ask. */
function modeOf(flags: number, found: boolean): string {
  if (flags & (found ? FLAGS.O_TRUNC : FLAGS.O_CREAT)) return "w+";
  if (found && flags & FLAGS.O_APPEND) return "a+";
  return flags & (FLAGS.O_WRONLY | FLAGS.O_RDWR) ? "r+" : "r";
}

export function open(path: string, flags: number): number {
  const { O_CREAT, O_EXCL, O_TEXT, O_BINARY } = FLAGS;
  const found = isOnDisk(path);
  if (found && flags & O_CREAT && flags & O_EXCL) return setErrno("EEXIST");
  const mode = modeOf(flags, found);
  const translation = flags & (O_TEXT | O_BINARY) ? flags : memory().load(libraryVariable("_fmode"));
  return openHandle(path, translation & O_BINARY ? `${mode}b` : mode);
}

/** In text mode the carriage returns that are dropped count towards the length. */
function readFile(stream: FileStream, length: number): number[] {
  const end = stream.tell() + length;
  const bytes: number[] = [];
  for (let byte = stream.get(); byte !== EOF && stream.tell() <= end; byte = stream.get()) bytes.push(byte);
  stream.seek(Math.min(stream.tell(), end));
  return bytes;
}

/** The keyboard gives a line at a time. */
function readBytes(stream: Stream, length: number): number[] {
  if (stream instanceof FileStream) return readFile(stream, length);
  const line = stream === stdin ? fgets(length + 1, stdin) : null;
  return Array.from(line ?? "", (character) => character.charCodeAt(0));
}

function read(handle: number, buffer: number, length: number): number {
  const stream = handles()[handle];
  if (!stream) return setErrno("EBADF");
  const bytes = readBytes(stream, length);
  memory().write(buffer, bytes);
  return bytes.length;
}

/** A handle has no buffer: what is written through it is in the file at once. */
function writeThrough(stream: Stream): void {
  if (stream instanceof FileStream) stream.emptyBuffer();
}

function write(handle: number, buffer: number, length: number): number {
  const count = writeBlock(byHandle(handle), buffer, length);
  writeThrough(byHandle(handle));
  return count === 0 && length > 0 ? setErrno("EBADF") : count;
}

function lseek(handle: number, offset: number, whence: number): number {
  const stream = handles()[handle];
  return stream && fseek(stream, offset, whence) === 0 ? ftell(stream) : setErrno("EINVAL");
}

function filelength(handle: number): number {
  const position = ftell(byHandle(handle));
  const length = lseek(handle, 0, SEEK_END);
  lseek(handle, position, SEEK_SET);
  return length;
}

function eof(handle: number): number {
  if (!handles()[handle]) return setErrno("EBADF");
  return Number(ftell(byHandle(handle)) >= filelength(handle));
}

function dup2(handle: number, copy: number): number {
  if (!handles()[handle] || copy < 0 || copy >= HANDLES) return setErrno("EBADF");
  if (handles()[copy] && copy !== handle) closeHandle(copy);
  handles()[copy] = handles()[handle];
  return 0;
}

function dup(handle: number): number {
  const copy = freeHandle(0);
  if (copy === undefined) return setErrno("EMFILE");
  return dup2(handle, copy) === FAILED ? FAILED : copy;
}

function access(path: string): number {
  return exists(path) || runtime().pc.dos.attributes(path) !== undefined ? 0 : setErrno("ENOENT");
}

/** Gives the way that line ends were passed before. The console has only one. */
function setmode(handle: number, flags: number): number {
  const stream = handles()[handle];
  if (!stream) return setErrno("EBADF");
  if (!(stream instanceof FileStream))
    return flags & FLAGS.O_TEXT ? FLAGS.O_TEXT : refuse("setmode (a binary console)", "EINVAL");
  const before = stream.access.text ? FLAGS.O_TEXT : FLAGS.O_BINARY;
  stream.access.text = (flags & FLAGS.O_BINARY) === 0;
  return before;
}

function chsize(handle: number, size: number): number {
  const stream = handles()[handle];
  if (!(stream instanceof FileStream)) return setErrno("EBADF");
  const { file, access } = stream;
  if (!access.write || size < 0 || size > file.room) return setErrno("EACCES");
  stream.emptyBuffer();
  file.truncate(size);
  // Writing nothing beyond the end fills the gap with zeros.
  file.write(size, []);
  return 0;
}

function orDosError(result: number, reason: DosReason): number {
  if (result === FAILED) throw new DosError(reason);
  return result;
}

function openStream(handle: number): Stream {
  const stream = handles()[handle];
  if (!stream) throw new DosError("invalidHandle");
  return stream;
}

const DOS_MODES = { read: "rb", update: "r+b", create: "w+b" } as const;

/** The same table as INT 21h sees it, so that a handle from either serves the other. */
export const DOS_HANDLES: Handles = {
  open: (path, purpose) => {
    if (freeHandle() === undefined) throw new DosError("tooManyFiles");
    return orDosError(openHandle(path, DOS_MODES[purpose]), purpose === "create" ? "accessDenied" : "fileNotFound");
  },
  close: (handle) => orDosError(closeHandle(handle), "invalidHandle"),
  read: (handle, length) => readBytes(openStream(handle), length),
  write: (handle, bytes) => {
    const stream = openStream(handle);
    let count = 0;
    while (count < bytes.length && stream.put(bytes[count])) count++;
    writeThrough(stream);
    if (count === 0 && bytes.length > 0) throw new DosError("accessDenied");
    runtime().spend(count);
    return count;
  },
  seek: (handle, offset, origin) => {
    const stream = openStream(handle);
    orDosError(fseek(stream, offset, origin), "invalidFunction");
    return ftell(stream);
  },
  moved: followMove,
};

export const IO: readonly Group[] = [
  {
    cost: 1000,
    functions: {
      open,
      _open: (path: string, flags: number) => open(path, flags | FLAGS.O_BINARY),
      creat: (path: string) => open(path, FLAGS.O_CREAT | FLAGS.O_TRUNC),
      _creat: (path: string) => openHandle(path, "w+b"),
      creatnew: (path: string) => open(path, FLAGS.O_CREAT | FLAGS.O_EXCL),
      close: closeHandle,
      _close: closeHandle,
      read,
      _read: read,
      write,
      _write: write,
      lseek,
      tell: (handle: number) => lseek(handle, 0, SEEK_CUR),
      filelength,
      eof,
      access,
      isatty: (handle: number) => !(byHandle(handle) instanceof FileStream),
      dup2,
      dup,
      setmode,
      chsize,
    },
  },
];
