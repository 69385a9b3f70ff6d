/**
 * What a debugged program writes. It runs on a copy of the disk, since a step back undoes its writes. They reach the
 * real disk when the run ends or is stopped.
 */
import { type Contents, sameContents } from "../../../../bios/contents.ts";
import type { Snapshot } from "../../../debugger/snapshot.ts";
import type { Report } from "../../../worker/protocol.ts";
import { toBin } from "../../projects/bin.ts";
import type { Changes, Files } from "../../storage/files.ts";

type Written = Map<string, Contents | undefined>;

export const RUN_IS_OVER = Number.POSITIVE_INFINITY;

export class DebuggedFiles {
  /** What the run has written, up to where it stands. */
  #written: Written = new Map();
  /** The same for a replay that is on its way, and has no place to stand yet. */
  #replayed: Written | undefined;
  /**
   * What the disk should hold of each file that is to be kept. A file that only a replay has written is not among them:
   * that write was an earlier run's, or somebody else's.
   */
  readonly #expected: Written = new Map();
  #isLive = false;
  /** The machine's times at which the run stands, and up to which the disk has its writes. */
  #now = 0;
  #keptUntil: number;
  readonly #pathOnDisk: (path: string) => string;

  constructor(keptUntil: number, pathOnDisk: (path: string) => string) {
    this.#keptUntil = keptUntil;
    this.#pathOnDisk = pathOnDisk;
  }

  /** The run is being played again from its start. */
  rewind(): void {
    this.#replayed = new Map();
    this.#isLive = false;
  }

  hear(report: Report): void {
    if (report.type === "took-over") this.#isLive = true;
    // New input makes it another run than the one that was kept.
    if (report.type === "keys" || report.type === "mouse") this.#keptUntil = 0;
    if (report.type === "snapshot") this.#standAt(report.snapshot);
    if (report.type !== "written") return;
    const path = this.#pathOnDisk(report.name);
    (this.#replayed ?? this.#written).set(path, report.contents);
    if (this.#isLive && !this.#expected.has(path)) this.#expected.set(path, report.previous);
  }

  /** The changes that keep the files. One that something else has changed meanwhile goes into the bin first. */
  takeChanges(disk: Files): Changes {
    // After a step back, half of a file must not replace the whole one that has been kept.
    if (this.#now < this.#keptUntil) return new Map();
    this.#keptUntil = this.#now;
    const isNew = ([path, contents]: readonly [string, Contents | undefined]): boolean =>
      this.#expected.has(path) &&
      !sameContents(contents, this.#expected.get(path)) &&
      !sameContents(contents, disk.get(path));
    const changes = [...this.#written].filter(isNew);
    const paths = changes.map(([path]) => path);
    const changedElsewhere = paths.filter(
      (path) => disk.has(path) && !sameContents(disk.get(path), this.#expected.get(path)),
    );
    for (const [path, contents] of changes) this.#expected.set(path, contents);
    return new Map([...toBin(disk, changedElsewhere), ...changes]);
  }

  #standAt({ state, ms }: Snapshot): void {
    this.#written = this.#replayed ?? this.#written;
    this.#replayed = undefined;
    this.#now = state === "ended" ? RUN_IS_OVER : ms;
  }
}
