/**
 * A file that the program has open. All its streams share the one copy, as under DOS they share the disk:
 *
 *   FileStream ─ buffer ─┐
 *   FileStream ─ buffer ─┴─▶ OpenFile ── at a flush or a close ──▶ Disk
 */
import type { Disk } from "../../../bios/disk.ts";
import { appended } from "../../../bios/file-bytes.ts";

export class OpenFile {
  /** Undefined once the file has been removed. Its streams still work, and what they write is lost. */
  name: string | undefined;
  bytes: Uint8Array;
  /** How long it may become. */
  readonly room: number;
  readonly #disk: Disk;
  /** Whether the disk may hold the same bytes, so that they must be copied before one is changed. */
  #isShared = true;
  #changed = false;

  constructor(disk: Disk, name: string, bytes: Uint8Array) {
    this.#disk = disk;
    this.name = name;
    this.bytes = bytes;
    this.room = disk.room(name);
  }

  truncate(length = 0): void {
    this.bytes = this.bytes.slice(0, length);
    this.#changed = true;
  }

  /** Tells whoever watches the disk that the program is writing this byte, long before the disk has it. */
  announceStore(position: number): void {
    if (this.name !== undefined) this.#disk.observer.storing?.(this.name, position);
  }

  /** After a seek beyond the end, the gap is filled with zeros. */
  write(position: number, data: readonly number[]): void {
    if (position > this.bytes.length) this.bytes = appended(this.bytes, new Uint8Array(position - this.bytes.length));
    const overlap = Math.min(data.length, this.bytes.length - position);
    if (overlap > 0) {
      if (this.#isShared) this.bytes = new Uint8Array(this.bytes);
      this.#isShared = false;
      this.bytes.set(data.slice(0, overlap), position);
    }
    if (overlap < data.length) this.bytes = appended(this.bytes, data.slice(overlap));
    this.#changed = true;
  }

  /** False if the disk is too full. */
  save(): boolean {
    if (!this.#changed || this.name === undefined) return true;
    this.#isShared = true;
    const isSaved = this.#disk.write(this.name, this.bytes);
    this.#changed = !isSaved;
    return isSaved;
  }
}
