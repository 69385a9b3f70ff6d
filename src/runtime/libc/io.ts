/** `io.h`, `fcntl.h` and `sys/stat.h`: files by their DOS handles. */
import { FileStream } from "../../turboc/io/streams.ts";
import { EOF, fgets, fseek, ftell, SEEK_END, stdin } from "../../turboc/stdio.ts";
import { libraryVariable } from "../layout.ts";
import { memory } from "../runtime.ts";
import type { Group } from "./binding.ts";
import { FAILED, setErrno } from "./errors.ts";
import { byHandle, closeHandle, exists, HANDLES, handles, openHandle } from "./handles.ts";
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

export function open(path: string, flags: number): number {
  const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_EXCL, O_APPEND, O_TEXT, O_BINARY } = FLAGS;
  const found = exists(path);
  if (found && flags & O_CREAT && flags & O_EXCL) return setErrno("EEXIST");
  const isNew = found ? flags & O_TRUNC : flags & O_CREAT;
  const kind = isNew ? "w+" : found && flags & O_APPEND ? "a+" : flags & (O_WRONLY | O_RDWR) ? "r+" : "r";
  const translation = flags & (O_TEXT | O_BINARY) ? flags : memory().load(libraryVariable("_fmode"));
  return openHandle(path, translation & O_BINARY ? `${kind}b` : kind);
}

/** In text mode the carriage returns that are dropped count towards the length. */
function readFile(stream: FileStream, buffer: number, length: number): number {
  const end = stream.tell() + length;
  const bytes: number[] = [];
  for (let byte = stream.get(); byte !== EOF && stream.tell() <= end; byte = stream.get()) bytes.push(byte);
  stream.seek(Math.min(stream.tell(), end));
  memory().write(buffer, bytes);
  return bytes.length;
}

/** The keyboard gives a line at a time. */
export function read(handle: number, buffer: number, length: number): number {
  const stream = handles()[handle];
  if (stream instanceof FileStream) return readFile(stream, buffer, length);
  if (stream !== stdin) return stream ? 0 : setErrno("EBADF");
  const line = fgets(length + 1, stdin) ?? "";
  memory().setText(buffer, line);
  return line.length;
}

export function write(handle: number, buffer: number, length: number): number {
  const count = writeBlock(byHandle(handle), buffer, length);
  return count === 0 && length > 0 ? setErrno("EBADF") : count;
}

export function lseek(handle: number, offset: number, whence: number): number {
  const stream = handles()[handle];
  return stream && fseek(stream, offset, whence) === 0 ? ftell(stream) : setErrno("EINVAL");
}

function filelength(handle: number): number {
  const position = ftell(byHandle(handle));
  const length = lseek(handle, 0, SEEK_END);
  lseek(handle, position, 0);
  return length;
}

function dup2(handle: number, copy: number): number {
  if (!handles()[handle] || copy < 0 || copy >= HANDLES) return setErrno("EBADF");
  if (handles()[copy] && copy !== handle) closeHandle(copy);
  handles()[copy] = handles()[handle];
  return 0;
}

export const IO: readonly Group[] = [
  {
    cost: 1000,
    functions: {
      open,
      _open: (path: string, flags: number) => open(path, flags | FLAGS.O_BINARY),
      creat: (path: string) => open(path, FLAGS.O_CREAT | FLAGS.O_TRUNC),
      _creat: (path: string) => openHandle(path, "w+b"),
      close: closeHandle,
      _close: closeHandle,
      read,
      _read: read,
      write,
      _write: write,
      lseek,
      tell: (handle: number) => lseek(handle, 0, 1),
      filelength,
      eof: (handle: number) => (handles()[handle] ? ftell(byHandle(handle)) >= filelength(handle) : FAILED),
      access: (path: string) => (exists(path) ? 0 : setErrno("ENOENT")),
      isatty: (handle: number) => !(byHandle(handle) instanceof FileStream),
      dup2,
      dup: (handle: number) => {
        const copy = [...handles(), undefined].indexOf(undefined);
        return dup2(handle, copy) || copy;
      },
    },
  },
];
