import { Disk } from "../../bios/disk.ts";
import type { Report } from "./protocol.ts";

/**
 * The disk of a live run. Writes are reported, for the page to store. A file goes onto the tape when the program first
 * reads it, and again if it has been changed from outside since: a tape holds only the files that its run depends on.
 */
export class RecordedDisk {
  readonly disk: Disk = new Disk();
  /** Whether the tape accounts for what each file holds. A name not here has never been touched. */
  readonly #accounted = new Map<string, boolean>();

  /** Until this is called, the disk is a scratch copy that only a tape puts files on. */
  goLive(files: ReadonlyMap<string, Uint8Array>, now: () => number, report: (report: Report) => void): void {
    for (const [name] of this.disk.list()) {
      this.#accounted.set(name, false);
      this.disk.mount(name, undefined);
    }
    for (const [name, bytes] of files) this.disk.mount(name, bytes);
    this.disk.observer = {
      reading: (name, bytes): void => {
        const isNews = this.#accounted.has(name) ? !this.#accounted.get(name) : bytes !== undefined;
        if (isNews) report({ type: "files", entry: [now(), name, bytes] });
        this.#accounted.set(name, true);
      },
      written: (name, bytes, previous): void => {
        this.#accounted.set(name, true);
        report({ type: "written", name, bytes, previous });
      },
    };
  }

  /** A change from the disk panel or another tab. */
  mount(name: string, bytes: Uint8Array | undefined): void {
    this.disk.mount(name, bytes);
    if (this.#accounted.has(name)) this.#accounted.set(name, false);
  }
}
