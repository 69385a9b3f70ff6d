/** Explains the game's screen that is up. The menu, which a first visit sees, is in `side-panel.tsx`. */
import type { JSX } from "preact";
import type { Screen as Screen2010 } from "../../games/tetris2010/state.ts";
import type { Screen as Screen2013 } from "../../games/tetris2013/state.ts";
import { type Pair, say } from "../platform/language.ts";
import { Glossary, type Terms } from "./glossary.tsx";

interface Guide {
  title: Pair;
  /** The words that the screen shows. */
  terms?: Terms;
  advice: Pair;
  /** The advice where Esc does nothing, as in the original. */
  withoutEscape?: Pair;
}

const SCORE: Terms = {
  Grade: ["The speed: one more every 5000 points", "等级，每 5000 分升一级"],
  Lines: ["Lines cleared", "消去的行数"],
  Point: ["The score", "得分"],
};

const OK_TO_MENU: Pair = ["Enter leads back to the menu.", "按 Enter（OK）返回菜单。"];

const GUIDES_2013: Record<Exclude<Screen2013, "menu">, Guide> = {
  game: {
    title: ["The game", "游戏画面"],
    terms: { Next: ["The piece to come", "下一个方块"], ...SCORE },
    advice: ["Fill a row to clear it. Q pauses.", "填满一行即可消去。按 Q 暂停。左侧的 Keys 是按键说明。"],
  },
  paused: {
    title: ["Paused", "已暂停"],
    advice: ["Q goes on. Esc saves the game and leads to the menu.", "按 Q 继续；按 Esc 存档并返回菜单。"],
    withoutEscape: [
      "Q goes on. As in the original, no other key works until then, not even Esc.",
      "按 Q 继续。与原程序一样，暂停时其他按键（包括 Esc）都不起作用。",
    ],
  },
  over: {
    title: ["Game over", "游戏结束"],
    terms: { ...SCORE, "to menu": ["Back to the menu", "返回菜单"], replay: ["A new game", "再玩一局"] },
    advice: ["Choose with ← and →, then Enter.", "用 ← → 选择，再按 Enter。"],
  },
  ranking: {
    title: ["The ranking list", "排行榜"],
    terms: { Rank: ["The place", "名次"], ...SCORE },
    advice: OK_TO_MENU,
  },
  "no-save": {
    title: ["No saved game", "没有存档"],
    terms: { "Not the last game!": ["Esc in a game saves one", "还没有存档；游戏中按 Esc 即可存档"] },
    advice: OK_TO_MENU,
  },
  "save-is-over": {
    title: ["Nothing to go on with", "无法继续"],
    terms: { "The last game is over!": ["Choose New game", "上一局已经结束，请选择 New game"] },
    advice: OK_TO_MENU,
  },
  "damaged-file": {
    title: ["A file is damaged", "文件已损坏"],
    advice: [
      "It is kept on the disk under the new name that the screen gives. Enter goes on.",
      "存档或排行榜文件无法读取，已改用屏幕上给出的新名字保留在磁盘上。按 Enter（OK）继续。",
    ],
  },
  "disk-full": {
    title: ["The disk is full", "磁盘已满"],
    advice: [
      "The file that the screen names was not saved. Make room under Disk. Enter goes on.",
      "屏幕上给出的文件未能保存。请在“磁盘”中腾出空间。按 Enter（OK）继续。",
    ],
  },
};

const GUIDES_2010: Record<Screen2010, Guide> = {
  level: {
    title: ["The level", "选择级别"],
    advice: [
      "Type 1 (slow) to 9 (fast), then Enter. Esc leaves.",
      "输入 1（最慢）到 9（最快），再按 Enter；按 Esc 退出。",
    ],
    withoutEscape: [
      "Type 1 (slow) to 9 (fast), then Enter. As in the original, no key leaves.",
      "输入 1（最慢）到 9（最快），再按 Enter。与原程序一样，没有退出键。",
    ],
  },
  game: {
    title: ["The game", "游戏画面"],
    terms: {
      下一个图形: ["The piece to come", "下一个方块"],
      分数: ["The score", "得分"],
      level: ["The speed", "级别，即速度"],
    },
    advice: ["Fill a row to clear it. This game has no pause key.", "填满一行即可消去。这个游戏没有暂停键。"],
  },
  over: {
    title: ["Game over", "游戏结束"],
    advice: ["Y plays again. N or Esc leaves.", "按 Y 再来一局；按 N 或 Esc 退出。"],
  },
};

const GUIDES: Readonly<Record<string, Readonly<Record<string, Guide>>>> = {
  tetris2013: GUIDES_2013,
  tetris2010: GUIDES_2010,
};

interface Props {
  game: string;
  screen: string;
  /** Those of this game that are on. */
  quirks: readonly string[];
}

export function ScreenGuide({ game, screen, quirks }: Props): JSX.Element | null {
  const guide = GUIDES[game]?.[screen];
  if (!guide) return null;
  const { title, terms = {}, advice, withoutEscape = advice } = guide;
  const ignoresEscape = game === "tetris2010" ? quirks.includes("no-way-out") : quirks.length > 0;
  return (
    <Glossary title={title} terms={terms}>
      <p>{say(ignoresEscape ? withoutEscape : advice)}</p>
    </Glossary>
  );
}
