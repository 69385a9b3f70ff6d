/** `stdio.h` */
import { LINE_FEED } from "../../../bios/teletype.ts";
import { stringSource } from "../../turboc/io/scan.ts";
import { ConsoleStream, FileStream, type Stream } from "../../turboc/io/streams.ts";
import { rules } from "../../turboc/process.ts";
import * as c from "../../turboc/stdio.ts";
import { libraryVariable, NULL, SEGMENT_BYTES, STATIC_NAME } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { LONG } from "../scalars.ts";
import { type Group, staticText } from "./binding.ts";
import { askDos, errorText } from "./errors.ts";
import {
  byHandle,
  closeHandle,
  exists,
  FIRST_FILE,
  fileOf,
  handleOf,
  handles,
  openHandle,
  streamOf,
} from "./handles.ts";
import { NULL_STREAM } from "./no-file.ts";
import { formatted, scanned } from "./varargs.ts";

const INPUT = fileOf(0);
const OUTPUT = fileOf(1);

/** A character on its way to the screen passes through DOS and the BIOS. */
const CONSOLE_STEPS = 600;

/** Gives the number of bytes read. Only those are stored, so a buffer need be no larger than the file. */
function nextBytes(stream: Stream, length: number): Uint8Array {
  const block = stream instanceof FileStream ? stream.getBlock(length) : undefined;
  if (block) return block;
  const bytes = new Uint8Array(length);
  return bytes.subarray(0, c.fread(bytes, 1, length, stream));
}

function readBlock(stream: Stream, address: number, length: number): number {
  const bytes = nextBytes(stream, Math.min(length, SEGMENT_BYTES - 1));
  if (stream === NULL_STREAM && rules().readsLookForNull) stream.ended = true;
  memory().write(address, bytes);
  runtime().spend(bytes.length);
  return bytes.length;
}

export function writeBlock(stream: Stream, address: number, length: number): number {
  const bytes = memory().read(address, Math.min(length, SEGMENT_BYTES - 1));
  runtime().spend(bytes.length);
  return c.fwrite(bytes, 1, bytes.length, stream);
}

function storeLine(address: number, line: string | null | undefined): number {
  return typeof line === "string" ? memory().setString(address, line) : NULL;
}

/** Gives the number of bytes written. */
function print(text: string, file: number): number {
  const stream = streamOf(file);
  if (stream instanceof ConsoleStream) runtime().spend(CONSOLE_STEPS * text.length);
  return c.writeBytes(text, stream);
}

function fprintf(file: number, pattern: string, args: number): number {
  return print(formatted(pattern, args), file);
}

/** Turbo C empties the buffer first, so `sprintf(s, "%s!", s)` loses what it held. */
function sprintf(buffer: number, pattern: string, args: number): number {
  memory().setString(buffer, "");
  const text = formatted(pattern, args);
  memory().setString(buffer, text);
  return text.length;
}

function fscanf(file: number, pattern: string, args: number): number {
  return scanned(streamOf(file), pattern, args);
}

function sscanf(text: string, pattern: string, args: number): number {
  return scanned(stringSource(text), pattern, args);
}

function fgetc(file: number): number {
  return streamOf(file).get();
}

function fputc(byte: number, file: number): number {
  return c.fputc(byte, streamOf(file));
}

function temporaryName(): string {
  let number = 1;
  while (exists(`TMP${number}.$$$`)) number++;
  return `TMP${number}.$$$`;
}

/** A file that has been removed stays open, and is gone when it is closed. */
function tmpfile(): number {
  const name = temporaryName();
  const handle = openHandle(name, "w+b");
  askDos((dos) => dos.deleteFile(name));
  return fileOf(handle);
}

const removal: Group = {
  cost: 2000,
  functions: {
    unlink: (path: string) => askDos((dos) => dos.deleteFile(path)),
    remove: (path: string) => askDos((dos) => dos.deleteFile(path)),
    rename: (from: string, to: string) => askDos((dos) => dos.rename(from, to)),
  },
};

const files: Group = {
  cost: 5000,
  functions: {
    fopen: (path: string, mode: string) => fileOf(openHandle(path, mode)),
    freopen: (path: string, mode: string, file: number) => {
      closeHandle(handleOf(file));
      return fileOf(openHandle(path, mode, handleOf(file)));
    },
    tmpfile,
    fdopen: (handle: number) => (handles()[handle] ? fileOf(handle) : NULL),
    tmpnam: (buffer: number) =>
      buffer === NULL ? staticText(temporaryName(), STATIC_NAME) : memory().setString(buffer, temporaryName()),
    fclose: (file: number) => closeHandle(handleOf(file)),
    fcloseall: () =>
      handles().filter((stream, handle) => stream && handle >= FIRST_FILE && closeHandle(handle) === 0).length,
    fflush: (file: number) => c.fflush(streamOf(file)),
    flushall: () => handles().filter((stream) => stream && c.fflush(stream) === 0).length,
  },
};

const characters: Group = {
  cost: 60,
  functions: {
    fgetc,
    getc: fgetc,
    getchar: () => fgetc(INPUT),
    fgetchar: () => fgetc(INPUT),
    ungetc: (byte: number, file: number) => c.ungetc(byte, streamOf(file)),
    fputc,
    putc: fputc,
    getw: (file: number) => fgetc(file) | (fgetc(file) << 8),
    putw: (word: number, file: number) => ((fputc(word, file) | fputc(word >> 8, file)) < 0 ? c.EOF : word),
    feof: (file: number) => c.feof(streamOf(file)),
    ferror: (file: number) => c.ferror(streamOf(file)),
    clearerr: (file: number) => c.clearerr(streamOf(file)),
    fileno: handleOf,
    ftell: (file: number) => c.ftell(streamOf(file)),
    fseek: (file: number, offset: number, whence: number) => c.fseek(streamOf(file), offset, whence),
    rewind: (file: number) => c.rewind(streamOf(file)),
    fgetpos: (file: number, position: number) => {
      memory().store(position, LONG, c.ftell(streamOf(file)));
      return 0;
    },
    fsetpos: (file: number, position: number) => c.fseek(streamOf(file), memory().load(position, LONG), c.SEEK_SET),
    // A stream here has no buffer to replace.
    setbuf: () => {},
    setvbuf: () => 0,
  },
};

const text: Group = {
  cost: 500,
  functions: {
    putchar: (byte: number) => fputc(byte, OUTPUT),
    fputchar: (byte: number) => fputc(byte, OUTPUT),
    puts: (line: string) => (print(`${line}\n`, OUTPUT) < 0 ? c.EOF : LINE_FEED),
    fputs: (line: string, file: number) => c.fputs(line, streamOf(file)),
    gets: (buffer: number) => storeLine(buffer, c.fgets(SEGMENT_BYTES, streamOf(INPUT))?.replace(/\n$/, "")),
    fgets: (buffer: number, size: number, file: number) => storeLine(buffer, c.fgets(size, streamOf(file))),
    fread: (buffer: number, size: number, count: number, file: number) =>
      readBlock(streamOf(file), buffer, size * count) / size,
    fwrite: (buffer: number, size: number, count: number, file: number) =>
      size === 0 ? count : writeBlock(streamOf(file), buffer, size * count) / size,
    printf: (pattern: string, args: number) => fprintf(OUTPUT, pattern, args),
    vprintf: (pattern: string, args: number) => fprintf(OUTPUT, pattern, args),
    fprintf,
    vfprintf: fprintf,
    sprintf,
    vsprintf: sprintf,
    scanf: (pattern: string, args: number) => fscanf(INPUT, pattern, args),
    vscanf: (pattern: string, args: number) => fscanf(INPUT, pattern, args),
    fscanf,
    vfscanf: fscanf,
    sscanf,
    vsscanf: sscanf,
    perror: (label: string) =>
      c.writeBytes(`${label}: ${errorText(memory().load(libraryVariable("errno")))}\n`, byHandle(2)),
  },
};

export const STDIO: readonly Group[] = [files, removal, characters, text];
