/** `stdio.h`: files and formatted text. Where C fills a `char` buffer, the string is returned. */
import { filePath } from "../../bios/paths.ts";
import { LINE_FEED } from "../../bios/teletype.ts";
import { bytesOf, unsigned } from "./integers.ts";
import { dosString, format, listArguments, type Printable } from "./io/format.ts";
import { OpenFile } from "./io/open-file.ts";
import { fileInUse, followMove, openStreams } from "./io/open-streams.ts";
import { EOF, listTargets, type ScanPointer, scan, stringSource } from "./io/scan.ts";
import { ConsoleStream, FileStream, type Stream } from "./io/streams.ts";
import { machine } from "./process.ts";

export type FILE = Stream;

export { EOF };
export const SEEK_SET = 0;
export const SEEK_CUR = 1;
export const SEEK_END = 2;

export const stdin: ConsoleStream = new ConsoleStream(false);
export const stdout: FILE = new ConsoleStream(true);
export const stderr: FILE = new ConsoleStream(false);

/** DOS gives a program 20 handles and has opened five of them. */
const MAX_OPEN_FILES = 15;
const EOF_FLAG = 0x20;
const ERROR_FLAG = 0x10;

/** A new file is on the disk at once. An old one that is written anew keeps its bytes there until the first flush. */
function openFile(name: string, kind: string): OpenFile | undefined {
  const { disk } = machine();
  // Bytes that are about to be replaced are not read, so that they do not go onto a tape.
  const contents = kind === "w" ? undefined : disk.read(name);
  if (!contents && (kind === "r" || disk.room(name) < 0)) return undefined;
  const file = fileInUse(name) ?? new OpenFile(disk, name, contents ?? new Uint8Array(0));
  if (!disk.files.has(name)) disk.write(name, file.bytes);
  if (kind === "w") file.truncate();
  return file;
}

export function fopen(filename: string, mode: string): FILE | null {
  const name = filePath(machine(), filename);
  if (!name || !/^[rwa]/.test(mode) || openStreams().size >= MAX_OPEN_FILES) return null;
  const kind = mode[0];
  const file = openFile(name, kind);
  if (!file) return null;
  const update = mode.includes("+");
  const access = { read: kind === "r" || update, write: kind !== "r" || update, append: kind === "a" };
  const stream = new FileStream(file, { ...access, text: !mode.includes("b") });
  openStreams().add(stream);
  return stream;
}

export function fclose(stream: FILE): number {
  const wasOpen = openStreams().delete(stream);
  if (!wasOpen) return EOF;
  return stream.flush() ? 0 : EOF;
}

export function fcloseall(): number {
  const streams = [...openStreams()];
  for (const stream of streams) fclose(stream);
  return streams.length;
}

/** On `stdin`, throws away what has been typed and not read. */
export function fflush(stream: FILE): number {
  if (stream === stdin) stdin.discardInput();
  return stream.flush() ? 0 : EOF;
}

export function fread(ptr: ArrayBufferView, size: number, n: number, stream: FILE): number {
  const bytes = bytesOf(ptr).subarray(0, unsigned(size) * unsigned(n));
  let count = 0;
  while (count < bytes.length) {
    const byte = stream.get();
    if (byte === EOF) break;
    bytes[count++] = byte;
  }
  return count === 0 ? 0 : Math.floor(count / unsigned(size));
}

export function fwrite(ptr: ArrayBufferView, size: number, n: number, stream: FILE): number {
  const bytes = bytesOf(ptr).subarray(0, unsigned(size) * unsigned(n));
  let count = 0;
  for (const byte of bytes) {
    const isWritten = stream.put(byte);
    if (!isWritten) break;
    count++;
  }
  return count === 0 ? 0 : Math.floor(count / unsigned(size));
}

export function fseek(stream: FILE, offset: number, whence: number): number {
  if (stream === stdin) stdin.restartInput();
  if (!(stream instanceof FileStream)) return 0;
  const origins = [0, stream.tell(), stream.length];
  const position = origins[whence] + offset;
  if (Number.isNaN(position)) return EOF;
  // DOS reports no error for a place before the start. Under DOSBox, where the captures were made, it is the end.
  stream.seek(position < 0 ? stream.length : position);
  return 0;
}

export function ftell(stream: FILE): number {
  return stream instanceof FileStream ? stream.tell() : 0;
}

export function rewind(stream: FILE): void {
  fseek(stream, 0, SEEK_SET);
  clearerr(stream);
}

export function feof(stream: FILE): number {
  return stream.ended ? EOF_FLAG : 0;
}

export function ferror(stream: FILE): number {
  return stream.failed ? ERROR_FLAG : 0;
}

export function clearerr(stream: FILE): void {
  stream.ended = false;
  stream.failed = false;
}

export function remove(filename: string): number {
  const { disk } = machine();
  const name = filePath(machine(), filename);
  if (!name || !disk.look(name)) return EOF;
  followMove(name, undefined);
  return disk.write(name, undefined) ? 0 : EOF;
}

/** Fails if the new name is taken. */
export function rename(oldname: string, newname: string): number {
  const { disk } = machine();
  const from = filePath(machine(), oldname);
  const to = filePath(machine(), newname);
  const contents = from && disk.look(from);
  if (!from || !to || !contents || disk.look(to)) return EOF;
  disk.write(from, undefined);
  disk.write(to, contents);
  followMove(from, to);
  return 0;
}

export function fgetc(stream: FILE): number {
  return stream.get();
}

export function ungetc(c: number, stream: FILE): number {
  if (c !== EOF) stream.unget(c & 0xff);
  return c;
}

export function fputc(c: number, stream: FILE): number {
  return stream.put(c & 0xff) ? c & 0xff : EOF;
}

/** Reads up to n − 1 characters, stopping after a line feed. Null at the end of the file. */
export function fgets(n: number, stream: FILE): string | null {
  let line = "";
  while (line.length < n - 1 && !line.endsWith("\n")) {
    const byte = stream.get();
    if (byte === EOF) return line || null;
    line += String.fromCharCode(byte);
  }
  return line;
}

/** Writes a string of bytes, NULs and all. Gives their number. */
export function writeBytes(text: string, stream: FILE): number {
  for (let at = 0; at < text.length; at++) if (!stream.put(text.charCodeAt(at))) return EOF;
  return text.length;
}

/** Gives the last character written. */
export function fputs(s: string, stream: FILE): number {
  const text = dosString(s);
  return writeBytes(text, stream) === EOF ? EOF : text.charCodeAt(text.length - 1) || 0;
}

export function getchar(): number {
  return fgetc(stdin);
}

export function putchar(c: number): number {
  return fputc(c, stdout);
}

export function gets(): string | null {
  return fgets(Number.POSITIVE_INFINITY, stdin)?.replace(/\n$/, "") ?? null;
}

export function puts(s: string): number {
  fputs(s, stdout);
  return putchar(LINE_FEED);
}

export function sprintf(pattern: string, ...args: Printable[]): string {
  return format(dosString(pattern), listArguments(args));
}

export function fprintf(stream: FILE, pattern: string, ...args: Printable[]): number {
  return writeBytes(sprintf(pattern, ...args), stream);
}

export function printf(pattern: string, ...args: Printable[]): number {
  return fprintf(stdout, pattern, ...args);
}

export function sscanf(buffer: string, pattern: string, ...pointers: ScanPointer[]): number {
  return scan(stringSource(dosString(buffer)), pattern, listTargets(pointers));
}

export function fscanf(stream: FILE, pattern: string, ...pointers: ScanPointer[]): number {
  return scan(stream, pattern, listTargets(pointers));
}

export function scanf(pattern: string, ...pointers: ScanPointer[]): number {
  return fscanf(stdin, pattern, ...pointers);
}
