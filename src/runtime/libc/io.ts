/** `io.h`, `fcntl.h` and `sys/stat.h`: files by their DOS handles. */
import { FileStream } from "../../turboc/io/streams.ts";
import { EOF, fgets, fseek, ftell, SEEK_END, stdin } from "../../turboc/stdio.ts";
import { libraryVariable } from "../layout.ts";
import { memory } from "../runtime.ts";
import { defines, type Header } from "./binding.ts";
import { byHandle, closeHandle, exists, FAILED, HANDLES, handles, openHandle, setErrno } from "./handles.ts";
import { removal, SEEK_DEFINES, writeBlock } from "./stdio.ts";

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

export const io: Header = {
  text: SEEK_DEFINES,
  groups: [
    removal,
    {
      cost: 1000,
      functions: {
        "int open(const char *, int, ...)": open,
        "int _open(const char *, int)": (path: string, flags: number) => open(path, flags | FLAGS.O_BINARY),
        "int creat(const char *, int)": (path: string) => open(path, FLAGS.O_CREAT | FLAGS.O_TRUNC),
        "int _creat(const char *, int)": (path: string) => openHandle(path, "w+b"),
        "int close(int)": closeHandle,
        "int _close(int)": closeHandle,
        "int read(int, void *, unsigned)": read,
        "int _read(int, void *, unsigned)": read,
        "int write(int, void *, unsigned)": write,
        "int _write(int, void *, unsigned)": write,
        "long lseek(int, long, int)": lseek,
        "long tell(int)": (handle: number) => lseek(handle, 0, 1),
        "long filelength(int)": filelength,
        "int eof(int)": (handle: number) =>
          handles()[handle] ? ftell(byHandle(handle)) >= filelength(handle) : FAILED,
        "int access(const char *, int)": (path: string) => (exists(path) ? 0 : setErrno("ENOENT")),
        "int isatty(int)": (handle: number) => !(byHandle(handle) instanceof FileStream),
        "int dup2(int, int)": dup2,
        "int dup(int)": (handle: number) => {
          const copy = [...handles(), undefined].indexOf(undefined);
          return dup2(handle, copy) || copy;
        },
      },
    },
  ],
};

export const fcntl: Header = { text: `extern int _fmode;\n${defines(FLAGS)}` };
export const stat: Header = { text: defines({ S_IREAD: 0x100, S_IWRITE: 0x80, S_IEXEC: 0x40 }) };
