import { type Contents, readBytes } from "../../bios/contents.ts";
import { Disk } from "../../bios/disk.ts";
import type { Report } from "./protocol.ts";

/**
 * The disk of a run in the page. A file goes onto the tape when the program first reads it, and again if it has been
 * changed from outside since: a tape holds only the files that its run depends on.
 */
export class RecordedDisk {
  readonly disk: Disk = new Disk();
  /** Whether the tape accounts for what each file holds. A name not here has never been touched. */
  readonly #accounted = new Map<string, boolean>();
  /** Until this is set a tape is being replayed, and the disk is a scratch copy. */
  #report: ((report: Report) => void) | undefined;
  /** Hears of the writes of a replay, which otherwise go unreported. */
  reportReplayed: ((report: Report) => void) | undefined;

  constructor(now: () => number) {
    this.disk.observer = {
      reading: (name, bytes): void => {
        const isNews = this.#accounted.has(name) ? !this.#accounted.get(name) : bytes !== undefined;
        if (isNews) this.#report?.({ type: "files", entry: [now(), name, bytes] });
        this.#accounted.set(name, true);
      },
      written: (name, bytes, previous): void => {
        this.#accounted.set(name, true);
        const report = this.#report ?? this.reportReplayed;
        report?.({ type: "written", name, bytes: readBytes(bytes), previous: readBytes(previous) });
      },
    };
  }

  /** Takes on the user's files. With `keepsReplayed`, those that the replay knew stay as it left them. */
  goLive(files: ReadonlyMap<string, Contents>, keepsReplayed: boolean, report: (report: Report) => void): void {
    for (const name of this.disk.files.keys()) this.#accounted.set(name, true);
    for (const name of new Set([...this.#accounted.keys(), ...files.keys()])) {
      if (!keepsReplayed || !this.#accounted.has(name)) this.mount(name, files.get(name));
    }
    this.#report = report;
  }

  /** A change from the disk panel or another tab. */
  mount(name: string, bytes: Contents | undefined): void {
    this.disk.mount(name, bytes);
    if (this.#accounted.has(name)) this.#accounted.set(name, false);
  }
}
