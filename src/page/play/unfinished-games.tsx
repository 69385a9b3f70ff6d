/** The games that were cut short, for the offers over the screen and for the list of earlier saves. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { currentLanguage, LANGUAGE_TAGS, type Pair, say } from "../platform/language.ts";
import { notify, reportLoadFailure } from "../platform/notices.ts";
import { isBuiltIn } from "../programs/catalogue.ts";
import type { Computer } from "../session/computer.ts";
import {
  abandonedGame,
  abandonedGames,
  discardUnfinished,
  timesSetAside,
  type UnfinishedGame,
  VERSION,
} from "../storage/unfinished.ts";
import { focusScreen } from "../widgets/focus.ts";
import { useSinglePresses } from "../widgets/single-press.ts";

const WORDS = {
  goOn: ["Go on with it", "接着玩"],
  discard: ["Discard it", "放弃"],
  gone: ["Another tab has taken that game up, or discarded it.", "那局游戏已在另一个标签页中继续或被放弃。"],
  damaged: [
    "That game cannot be opened: its record is damaged, or comes from a newer version of this page.",
    "无法打开那局游戏：它的记录已损坏，或来自本页的更新版本。",
  ],
} satisfies Record<string, Pair>;

export function lastPlayed({ time }: UnfinishedGame): string {
  return new Date(time).toLocaleString(LANGUAGE_TAGS[currentLanguage()], { dateStyle: "medium", timeStyle: "short" });
}

async function resume(computer: Computer, key: string): Promise<void> {
  const { checkTape } = await import("../../program/tape-file.ts");
  const game = await abandonedGame(key);
  if (!game) {
    notify("unfinished", { text: () => say(WORDS.gone) });
    return;
  }
  const migration = game.version < VERSION ? await import("../storage/ignored-escapes.ts") : undefined;
  try {
    const { program, ...tape } = checkTape(game.tape);
    if (!program || !isBuiltIn(program)) throw new Error("The tape names no game.");
    computer.session.resume({ ...(migration?.withoutIgnoredEscapes(program, tape) ?? tape), program }, key);
  } catch {
    notify("unfinished", { text: () => say(WORDS.damaged), urgent: true });
  }
}

export interface UnfinishedGames {
  /** The newest first. */
  games: readonly UnfinishedGame[];
  /** The buttons that go on with a game, and discard it. */
  buttonsFor(game: UnfinishedGame): JSX.Element;
}

export function useUnfinishedGames(computer: Computer): UnfinishedGames {
  useSinglePresses();
  const { runs } = computer.session;
  const times = timesSetAside.value;
  const [games, setGames] = useState<readonly UnfinishedGame[]>([]);
  const look = (): Promise<void> => abandonedGames().then(setGames);
  useEffect(() => void look(), [runs, times]);
  const goOn = (key: string): void => {
    focusScreen();
    // A second click must not start it again.
    setGames(games.filter((game) => game.key !== key));
    resume(computer, key).then(look, reportLoadFailure);
  };
  const discard = async (key: string): Promise<void> => {
    focusScreen();
    if (await abandonedGame(key)) discardUnfinished(key);
    await look();
  };
  const buttonsFor = ({ key }: UnfinishedGame): JSX.Element => (
    <>
      <button type="button" class="button" onClick={() => goOn(key)}>
        {say(WORDS.goOn)}
      </button>
      <button type="button" class="button" onClick={() => discard(key)}>
        {say(WORDS.discard)}
      </button>
    </>
  );
  return { games, buttonsFor };
}
