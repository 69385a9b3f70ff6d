/** Lists the saves of the 2013 game that other games have replaced, and brings one back. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { bytesInMemory } from "../../../bios/contents.ts";
import { EARLIER_SAVES, LAST_GAME } from "../../games/tetris2013/file-names.ts";
import { unfinishedPoints } from "../../games/tetris2013/saved-game.ts";
import { type Pair, say, useLanguage } from "../platform/language.ts";
import { dismiss, notify } from "../platform/notices.ts";
import type { DiskStore } from "../platform/storage/disk-store.ts";
import { keptPath } from "../platform/storage/folders.ts";
import { useStore } from "../platform/store.ts";
import { focusScreen } from "../widgets/focus.ts";

const WORDS = {
  title: ["Earlier saves", "先前的存档"],
  note: ["Later games took their place.", "它们被后来的游戏取代了。"],
  bringBack: ["Bring back {0} points", "恢复 {0} 分的存档"],
  broughtBack: ["The save of {0} points is back. Choose Last game.", "{0} 分的存档已恢复，请选择 Last game。"],
} satisfies Record<string, Pair>;

const NOTICE = "earlier-save";

/** The last game changes places with the earlier one, so that neither is lost. */
function bringBack(disk: DiskStore, name: string, points: number): void {
  const { files } = disk.state;
  const lastPath = keptPath(files, LAST_GAME);
  const last = files.get(lastPath);
  disk.change(
    new Map([
      [lastPath, files.get(name)],
      [name, last],
    ]),
  );
  notify(NOTICE, { text: () => say(WORDS.broughtBack, points) });
  focusScreen();
}

export function EarlierSaves({ disk }: { disk: DiskStore }): JSX.Element | null {
  useLanguage();
  const { files } = useStore(disk);
  // The list goes when a game starts, and then the advice to start one is out of date.
  useEffect(() => (): void => dismiss(NOTICE), []);
  const buttons: JSX.Element[] = [];
  for (const name of EARLIER_SAVES) {
    const file = bytesInMemory(files.get(name));
    const points = file && unfinishedPoints(file);
    if (points === undefined) continue;
    buttons.push(
      <button key={name} type="button" class="button" title={name} onClick={() => bringBack(disk, name, points)}>
        {say(WORDS.bringBack, points)}
      </button>,
    );
  }
  if (buttons.length === 0) return null;
  return (
    <section>
      <h2>{say(WORDS.title)}</h2>
      <div class="tools">{buttons}</div>
      <p>{say(WORDS.note)}</p>
    </section>
  );
}
