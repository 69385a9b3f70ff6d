/** Puts a debugged run's files on the disk, at each of the moments when it ends or is stopped. */

import { useLayoutEffect } from "preact/hooks";
import type { Report } from "../../../worker/protocol.ts";
import type { Player } from "../../debugger/player.ts";
import { checkFit } from "../../projects/edits.ts";
import type { DebugStart } from "../../session/session.ts";
import type { DiskStore } from "../../storage/disk-store.ts";
import { attempt } from "../editor-context.ts";
import { DebuggedFiles } from "./debugged-files.ts";
import { pathOnDisk } from "./start.ts";

let keepPresent: (() => void) | undefined;

/** For what comes straight after stopping the debugger and needs its files, such as an ordinary run. */
export function keepDebuggedFiles(): void {
  keepPresent?.();
}

export function useKeptFiles(player: Player, disk: DiskStore, start: DebugStart): void {
  useLayoutEffect(() => {
    const files = new DebuggedFiles(start.keptUntil ?? 0, (path) => pathOnDisk(start, path));
    const keep = (): void => {
      const changes = files.takeChanges(disk.state.files);
      if (changes.size === 0) return;
      // These are the program's changes, and must not pass for edits of the user's.
      attempt(() => {
        checkFit(disk.state.files, changes);
        disk.change(changes);
      });
    };
    const hear = (report: Report): void => {
      files.hear(report);
      if (report.type === "snapshot" && report.snapshot.state === "ended") keep();
    };
    // A hidden page may be closed with no further warning.
    const keepIfHidden = (): void => {
      if (document.hidden) keep();
    };
    keepPresent = keep;
    player.observer = { hear, rewind: (): void => files.rewind() };
    document.addEventListener("visibilitychange", keepIfHidden);
    return (): void => {
      document.removeEventListener("visibilitychange", keepIfHidden);
      keepPresent = undefined;
      keep();
    };
  }, [player, disk, start]);
}
