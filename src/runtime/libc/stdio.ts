/** `stdio.h` */
import { LINE_FEED } from "../../../bios/teletype.ts";
import { LONG } from "../../compiler/types.ts";
import { stringSource } from "../../turboc/io/scan.ts";
import { ConsoleStream, type Stream } from "../../turboc/io/streams.ts";
import * as c from "../../turboc/stdio.ts";
import { libraryVariable, NULL, SEGMENT_BYTES, STATIC_NAME } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { defines, type Group, type Header, staticText } from "./binding.ts";
import {
  byHandle,
  closeHandle,
  exists,
  FIRST_FILE,
  fileOf,
  HANDLES,
  handleOf,
  handles,
  openHandle,
  setErrno,
  streamOf,
} from "./handles.ts";
import { ERRORS, STDARG } from "./small-headers.ts";
import { formatted, scanned } from "./varargs.ts";

const [INPUT, OUTPUT] = [fileOf(0), fileOf(1)];

/** A character on its way to the screen passes through DOS and the BIOS. */
const CONSOLE_STEPS = 600;

const ERROR_TEXTS: ReadonlyMap<number, string> = new Map([
  [0, "Error 0"],
  [ERRORS.ENOENT, "No such file or directory"],
  [ERRORS.EMFILE, "Too many open files"],
  [ERRORS.EACCES, "Permission denied"],
  [ERRORS.EBADF, "Bad file number"],
  [ERRORS.ENOMEM, "Not enough memory"],
  [ERRORS.EINVAL, "Invalid argument"],
  [ERRORS.EDOM, "Math argument"],
  [ERRORS.ERANGE, "Result too large"],
  [ERRORS.EEXIST, "File already exists"],
]);

export function errorText(number: number): string {
  return ERROR_TEXTS.get(number) ?? "Unknown error";
}

/** Gives the number of bytes read. Only those are stored, so a buffer need be no larger than the file. */
function readBlock(stream: Stream, address: number, length: number): number {
  const bytes = new Uint8Array(Math.min(length, SEGMENT_BYTES - 1));
  const count = c.fread(bytes, 1, bytes.length, stream);
  memory().write(address, bytes.subarray(0, count));
  runtime().spend(count);
  return count;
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

function sprintf(buffer: number, pattern: string, args: number): number {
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

export const removal: Group = {
  cost: 2000,
  functions: {
    "int unlink(const char *)": (path: string) => c.remove(path) && setErrno("ENOENT"),
    "int remove(const char *)": (path: string) => c.remove(path) && setErrno("ENOENT"),
    "int rename(const char *, const char *)": (from: string, to: string) => c.rename(from, to) && setErrno("ENOENT"),
  },
};

const files: Group = {
  cost: 5000,
  functions: {
    "FILE *fopen(const char *, const char *)": (path: string, mode: string) => fileOf(openHandle(path, mode)),
    "FILE *freopen(const char *, const char *, FILE *)": (path: string, mode: string, file: number) => {
      closeHandle(handleOf(file));
      return fileOf(openHandle(path, mode, handleOf(file)));
    },
    "FILE *fdopen(int, const char *)": (handle: number) => (handles()[handle] ? fileOf(handle) : NULL),
    "char *tmpnam(char *)": (buffer: number) =>
      buffer === NULL ? staticText(temporaryName(), STATIC_NAME) : memory().setString(buffer, temporaryName()),
    "int fclose(FILE *)": (file: number) => closeHandle(handleOf(file)),
    "int fcloseall(void)": () =>
      handles().filter((stream, handle) => stream && handle >= FIRST_FILE && closeHandle(handle) === 0).length,
    "int fflush(FILE *)": (file: number) => c.fflush(streamOf(file)),
    "int flushall(void)": () => handles().filter((stream) => stream && c.fflush(stream) === 0).length,
  },
};

const characters: Group = {
  cost: 60,
  functions: {
    "int fgetc(FILE *)": fgetc,
    "int getc(FILE *)": fgetc,
    "int getchar(void)": () => fgetc(INPUT),
    "int fgetchar(void)": () => fgetc(INPUT),
    "int ungetc(int, FILE *)": (byte: number, file: number) => c.ungetc(byte, streamOf(file)),
    "int fputc(int, FILE *)": fputc,
    "int putc(int, FILE *)": fputc,
    "int getw(FILE *)": (file: number) => fgetc(file) | (fgetc(file) << 8),
    "int putw(int, FILE *)": (word: number, file: number) =>
      (fputc(word, file) | fputc(word >> 8, file)) < 0 ? c.EOF : word,
    "int feof(FILE *)": (file: number) => c.feof(streamOf(file)),
    "int ferror(FILE *)": (file: number) => c.ferror(streamOf(file)),
    "void clearerr(FILE *)": (file: number) => c.clearerr(streamOf(file)),
    "int fileno(FILE *)": handleOf,
    "long ftell(FILE *)": (file: number) => c.ftell(streamOf(file)),
    "int fseek(FILE *, long, int)": (file: number, offset: number, whence: number) =>
      c.fseek(streamOf(file), offset, whence),
    "void rewind(FILE *)": (file: number) => (file === INPUT ? c.fflush(streamOf(file)) : c.rewind(streamOf(file))),
    "int fgetpos(FILE *, fpos_t *)": (file: number, position: number) => {
      memory().store(position, LONG, c.ftell(streamOf(file)));
      return 0;
    },
    "int fsetpos(FILE *, fpos_t *)": (file: number, position: number) =>
      c.fseek(streamOf(file), memory().load(position, LONG), c.SEEK_SET),
    // A stream here has no buffer to replace.
    "void setbuf(FILE *, char *)": () => {},
    "int setvbuf(FILE *, char *, int, size_t)": () => 0,
  },
};

const text: Group = {
  cost: 500,
  functions: {
    "int putchar(int)": (byte: number) => fputc(byte, OUTPUT),
    "int fputchar(int)": (byte: number) => fputc(byte, OUTPUT),
    "int puts(const char *)": (line: string) => (print(`${line}\n`, OUTPUT) < 0 ? c.EOF : LINE_FEED),
    "int fputs(const char *, FILE *)": (line: string, file: number) => c.fputs(line, streamOf(file)),
    "char *gets(char *)": (buffer: number) =>
      storeLine(buffer, c.fgets(SEGMENT_BYTES, streamOf(INPUT))?.replace(/\n$/, "")),
    "char *fgets(char *, int, FILE *)": (buffer: number, size: number, file: number) =>
      storeLine(buffer, c.fgets(size, streamOf(file))),
    "size_t fread(void *, size_t, size_t, FILE *)": (buffer: number, size: number, count: number, file: number) =>
      readBlock(streamOf(file), buffer, size * count) / size,
    "size_t fwrite(void *, size_t, size_t, FILE *)": (buffer: number, size: number, count: number, file: number) =>
      size === 0 ? count : writeBlock(streamOf(file), buffer, size * count) / size,
    "int printf(const char *, ...)": (pattern: string, args: number) => fprintf(OUTPUT, pattern, args),
    "int vprintf(const char *, void *)": (pattern: string, args: number) => fprintf(OUTPUT, pattern, args),
    "int fprintf(FILE *, const char *, ...)": fprintf,
    "int vfprintf(FILE *, const char *, void *)": fprintf,
    "int sprintf(char *, const char *, ...)": sprintf,
    "int vsprintf(char *, const char *, void *)": sprintf,
    "int scanf(const char *, ...)": (pattern: string, args: number) => fscanf(INPUT, pattern, args),
    "int vscanf(const char *, void *)": (pattern: string, args: number) => fscanf(INPUT, pattern, args),
    "int fscanf(FILE *, const char *, ...)": fscanf,
    "int vfscanf(FILE *, const char *, void *)": fscanf,
    "int sscanf(const char *, const char *, ...)": sscanf,
    "int vsscanf(const char *, const char *, void *)": sscanf,
    "void perror(const char *)": (label: string) =>
      c.writeBytes(`${label}: ${errorText(memory().load(libraryVariable("errno")))}\n`, byHandle(2)),
  },
};

export const SEEK_DEFINES: string = defines({ SEEK_SET: c.SEEK_SET, SEEK_CUR: c.SEEK_CUR, SEEK_END: c.SEEK_END });

export const stdio: Header = {
  text: `${STDARG}typedef struct { char __opaque[16]; } FILE;
typedef long fpos_t;
extern FILE _streams[];
${["stdin", "stdout", "stderr", "stdaux", "stdprn"].map((name, at) => `#define ${name} (&_streams[${at}])`).join("\n")}
${SEEK_DEFINES}${defines({ EOF: "(-1)", BUFSIZ: 512, OPEN_MAX: HANDLES, FOPEN_MAX: HANDLES, L_tmpnam: 13, _IOFBF: 0, _IOLBF: 1, _IONBF: 2 })}`,
  groups: [files, removal, characters, text],
};
