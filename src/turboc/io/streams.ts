/** What a `FILE *` points to: a file on the disk, or the console. */
import type { Disk } from "../../../bios/disk.ts";
import { appended } from "../../../bios/file-bytes.ts";
import { CARRIAGE_RETURN, LINE_FEED, teletype } from "../../../bios/teletype.ts";
import { machine, perProcess } from "../process.ts";
import { readLine, writeText } from "./console.ts";
import { type ByteSource, EOF } from "./scan.ts";

const CTRL_Z = 0x1a;
const CONSOLE_LINE = 127;
/** Bytes written at the end of a file are gathered, and appended this many at a time. */
const TAIL_BYTES = 4096;

export interface Stream extends ByteSource {
  /** Whether a read has met the end, and whether anything has failed. */
  ended: boolean;
  failed: boolean;
  put(byte: number): boolean;
  flush(): boolean;
}

export interface Access {
  read: boolean;
  write: boolean;
  append: boolean;
  /** In text mode a line feed is written as CR LF; in reading, CR is dropped and Ctrl-Z ends the file. */
  text: boolean;
}

/** What is written to an open file goes to the disk when it is flushed or closed. */
export class FileStream implements Stream {
  ended = false;
  failed = false;
  position = 0;
  length: number;
  readonly #disk: Disk;
  readonly #name: string;
  readonly #access: Access;
  readonly #room: number;
  /** The file is these bytes, and then the tail. */
  #bytes: Uint8Array;
  #tail: number[] = [];
  /** Whether the disk may hold the same bytes, so that they must be copied before one is changed. */
  #isShared = true;
  #changed: boolean;
  #pushedBack: number | undefined;

  /** Without `contents`, the file is made anew. */
  constructor(disk: Disk, name: string, access: Access, contents: Uint8Array | undefined) {
    this.#disk = disk;
    this.#name = name;
    this.#access = access;
    this.#room = disk.room(name);
    this.#bytes = contents ?? new Uint8Array(0);
    this.#changed = !contents;
    this.length = this.#bytes.length;
  }

  get(): number {
    const pushedBack = this.#pushedBack;
    this.#pushedBack = undefined;
    if (pushedBack !== undefined) return pushedBack;
    const { text, read } = this.#access;
    this.#appendTail();
    while (text && this.#bytes[this.position] === CARRIAGE_RETURN) this.position++;
    this.ended = !read || this.position >= this.length || (text && this.#bytes[this.position] === CTRL_Z);
    return this.ended ? EOF : this.#bytes[this.position++];
  }

  unget(byte: number): void {
    this.#pushedBack = byte;
  }

  put(byte: number): boolean {
    if (this.#access.append) this.position = this.length;
    // If there is no room for the carriage return, there is none for the line feed either.
    if (byte === LINE_FEED && this.#access.text) this.#store(CARRIAGE_RETURN);
    return this.#store(byte);
  }

  tell(): number {
    if (this.#pushedBack === undefined) return this.position;
    return this.position - (this.#access.text && this.#pushedBack === LINE_FEED ? 2 : 1);
  }

  seek(position: number): void {
    this.position = position;
    this.#pushedBack = undefined;
    this.ended = false;
  }

  flush(): boolean {
    if (!this.#changed) return true;
    this.#appendTail();
    this.#isShared = true;
    if (!this.#disk.write(this.#name, this.#bytes)) return this.#fail();
    this.#changed = false;
    return true;
  }

  #store(byte: number): boolean {
    if (!this.#access.write || this.position >= this.#room) return this.#fail();
    this.#disk.observer.storing?.(this.#name, this.position);
    if (this.position === this.length) this.#tail.push(byte);
    else this.#overwrite(byte);
    if (this.#tail.length >= TAIL_BYTES) this.#appendTail();
    this.position++;
    this.length = Math.max(this.length, this.position);
    this.#changed = true;
    return true;
  }

  /** After a seek beyond the end, the gap is filled with zeros. */
  #overwrite(byte: number): void {
    this.#appendTail();
    if (this.position > this.length) {
      this.#bytes = appended(this.#bytes, new Uint8Array(this.position + 1 - this.length));
    } else if (this.#isShared) {
      this.#bytes = new Uint8Array(this.#bytes);
      this.#isShared = false;
    }
    this.#bytes[this.position] = byte;
  }

  #appendTail(): void {
    if (this.#tail.length === 0) return;
    this.#bytes = appended(this.#bytes, this.#tail);
    this.#tail = [];
  }

  #fail(): false {
    this.failed = true;
    return false;
  }
}

/** What has been typed and not yet read, the next byte last. */
const typed = perProcess((): number[] => []);

export class ConsoleStream implements Stream {
  ended = false;
  failed = false;
  readonly #isStandardOutput: boolean;

  constructor(isStandardOutput: boolean) {
    this.#isStandardOutput = isStandardOutput;
  }

  get(): number {
    const bytes = typed();
    if (bytes.length === 0) {
      const line = `${readLine(CONSOLE_LINE)}\n`;
      writeText("\n");
      bytes.push(...Array.from(line, (character) => character.charCodeAt(0)).reverse());
    }
    const byte = bytes.pop() ?? EOF;
    this.ended = byte === CTRL_Z;
    if (this.ended) bytes.length = 0;
    return this.ended ? EOF : byte;
  }

  unget(byte: number): void {
    typed().push(byte);
  }

  put(byte: number): boolean {
    const pc = machine();
    if (this.#isStandardOutput) pc.host.output?.(byte);
    if (byte === LINE_FEED) teletype(pc, CARRIAGE_RETURN);
    teletype(pc, byte);
    return true;
  }

  flush(): boolean {
    return true;
  }

  discardInput(): void {
    typed().length = 0;
  }
}
