/** Offers the games that were cut short: the newest of each program. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CATALOGUE, isBuiltIn } from "../platform/catalogue.ts";
import type { Computer } from "../platform/computer.ts";
import { currentLanguage, LANGUAGE_TAGS, type Pair, say, useLanguage } from "../platform/language.ts";
import { notify, reportLoadFailure } from "../platform/notices.ts";
import {
  abandonedGame,
  abandonedGames,
  discardUnfinished,
  type UnfinishedGame,
} from "../platform/storage/unfinished.ts";
import { useStore } from "../platform/store.ts";
import { focusScreen } from "../widgets/focus.ts";

const WORDS = {
  withScore: ["{0} was left unfinished at {2} points ({1}).", "{0} 有一局尚未结束，得分 {2}（{1}）。"],
  withoutScore: ["{0} was left unfinished ({1}).", "{0} 有一局尚未结束（{1}）。"],
  someGame: ["A game", "游戏"],
  goOn: ["Go on with it", "接着玩"],
  discard: ["Discard it", "放弃"],
  gone: ["Another tab has taken that game up, or discarded it.", "那局游戏已在另一个标签页中继续或被放弃。"],
  damaged: [
    "That game cannot be opened: its record is damaged, or comes from a newer version of this page.",
    "无法打开那局游戏：它的记录已损坏，或来自本页的更新版本。",
  ],
} satisfies Record<string, Pair>;

function describe({ tape: { program }, score, time }: UnfinishedGame): string {
  const name = typeof program === "string" && isBuiltIn(program) ? CATALOGUE[program].name : WORDS.someGame;
  const when = new Date(time).toLocaleString(LANGUAGE_TAGS[currentLanguage()], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return score === undefined ? say(WORDS.withoutScore, say(name), when) : say(WORDS.withScore, say(name), when, score);
}

async function goOn(computer: Computer, key: string): Promise<void> {
  const { checkTape } = await import("../../program/tape-file.ts");
  const game = await abandonedGame(key);
  if (!game) {
    notify("unfinished", { text: () => say(WORDS.gone) });
    return;
  }
  try {
    const { program, ...tape } = checkTape(game.tape);
    if (!program || !isBuiltIn(program)) throw new Error("The tape names no game.");
    computer.resume({ ...tape, program }, key);
  } catch {
    notify("unfinished", { text: () => say(WORDS.damaged), urgent: true });
  }
}

export function UnfinishedOffers({ computer }: { computer: Computer }): JSX.Element {
  useLanguage();
  const { runs } = useStore(computer.status);
  const [games, setGames] = useState<readonly UnfinishedGame[]>([]);
  const look = (): Promise<void> => abandonedGames().then(setGames);
  useEffect(() => void look(), [runs]);
  const newest = games.filter((game) => game === games.find(({ tape }) => tape.program === game.tape.program));
  const takeUp = (key: string): void => {
    focusScreen();
    goOn(computer, key).then(look, reportLoadFailure);
  };
  const discard = async (key: string): Promise<void> => {
    focusScreen();
    if (await abandonedGame(key)) discardUnfinished(key);
    await look();
  };
  return (
    <>
      {newest.map((game) => (
        <div key={game.key} class="notice">
          <p>{describe(game)}</p>
          <button type="button" class="button" onClick={() => takeUp(game.key)}>
            {say(WORDS.goOn)}
          </button>
          <button type="button" class="button" onClick={() => discard(game.key)}>
            {say(WORDS.discard)}
          </button>
        </div>
      ))}
    </>
  );
}
