import { type Contents, readBytes } from "../../bios/contents.ts";
import { Disk, folderOf } from "../../bios/disk.ts";
import { upperCase } from "../../bios/dos-names.ts";
import type { Launch, Report } from "./protocol.ts";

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
  /** A game's tape is stored as the page closes, when nothing can be fetched, so the page must have all its bytes. */
  isTapeKept = false;

  constructor(now: () => number) {
    this.disk.observer = {
      reading: (name, contents): void => {
        const isNews = this.#accounted.has(name) ? !this.#accounted.get(name) : contents !== undefined;
        if (isNews && this.isTapeKept) readBytes(contents);
        if (isNews) this.#report?.({ type: "files", entry: [now(), name, contents, this.#shortName(name)] });
        this.#accounted.set(name, true);
      },
      written: (name, contents, previous): void => {
        this.#accounted.set(name, true);
        const report = this.#report ?? this.reportReplayed;
        report?.({
          type: "written",
          name,
          contents,
          previous,
          shortName: previous ? undefined : this.#shortName(name),
        });
      },
    };
  }

  /** Takes on the user's files. With `keepsReplayed`, those that the replay knew stay as it left them. */
  goLive(
    { files, shortNames = new Map() }: Pick<Launch, "files" | "shortNames">,
    keepsReplayed: boolean,
    report: (report: Report) => void,
  ): void {
    for (const name of this.disk.files.keys()) this.#accounted.set(name, true);
    for (const name of new Set([...this.#accounted.keys(), ...files.keys()])) {
      if (!keepsReplayed || !this.#accounted.has(name)) this.mount(name, files.get(name));
    }
    this.disk.giveShortNames(shortNames);
    this.#report = report;
  }

  /** A change from the disk panel or another tab. */
  mount(name: string, contents: Contents | undefined): void {
    this.disk.mount(name, contents);
    if (this.#accounted.has(name)) this.#accounted.set(name, false);
  }

  /** Undefined if the path's last name is a DOS name. */
  #shortName(path: string): string | undefined {
    const entry = this.disk.directory(folderOf(path)).at(path);
    return entry && entry.shortName !== upperCase(entry.name) ? entry.shortName : undefined;
  }
}
