/** The traced games, and their data as the reports describe it. */

import type { Probe } from "../program/probe.ts";
import type { Program } from "../program/program.ts";
import { tetris2010 } from "../traced/tetris2010/main.ts";
import { collisions as collisions2010 } from "../traced/tetris2010/rules.ts";
import { ps, type shape } from "../traced/tetris2010/shapes.ts";
import { back, game as game2010, p, type point } from "../traced/tetris2010/state.ts";
import { tetris2013 } from "../traced/tetris2013/main.ts";
import { collisions as collisions2013 } from "../traced/tetris2013/piece.ts";
import { type blocktype, bt } from "../traced/tetris2013/shapes.ts";
import { game as game2013, type p_ztemp, tempbt, zxp, zxpcolor } from "../traced/tetris2013/state.ts";
import { attachProbe } from "./tracing.ts";

export type Cell = readonly [row: number, column: number];

export type GameData =
  | {
      game: "tetris2013";
      zxp: number[][];
      zxpcolor: number[][];
      tempbt: p_ztemp;
      bt: blocktype[];
      vars: typeof game2013;
    }
  | { game: "tetris2010"; back: number[][]; p: point; ps: shape[]; vars: typeof game2010 };

export interface TracedGame extends Program {
  data(): GameData;
  /** If the function just entered is a test for room, the cells that are in the way. */
  obstacles(name: string, args: readonly unknown[]): Cell[];
}

function obstacles2013(name: string, args: readonly unknown[]): Cell[] {
  const btnum = args[0] as number;
  const { x, y } = tempbt;
  switch (name) {
    case "judgeleft":
      return collisions2013(btnum, x - 1, y);
    case "judgeright":
      return collisions2013(btnum, x + 1, y);
    case "judgedown":
      return collisions2013(btnum, x, y + 1);
    case "judgeturn":
      return collisions2013(btnum + bt[btnum].turn, x, y);
    default:
      return [];
  }
}

function obstacles2010(name: string, args: readonly unknown[]): Cell[] {
  return name === "check_change" ? collisions2010(args[0] as point, args[1] as shape) : [];
}

const TRACED: Readonly<Record<string, TracedGame>> = {
  tetris2013: {
    ...tetris2013,
    data: () => ({ game: "tetris2013", zxp, zxpcolor, tempbt, bt, vars: game2013 }),
    obstacles: obstacles2013,
  },
  tetris2010: {
    ...tetris2010,
    data: () => ({ game: "tetris2010", back, p, ps, vars: game2010 }),
    obstacles: obstacles2010,
  },
};

/** The game of this name, reporting to `probe`. */
export function tracedGame(name: string, probe: Probe): TracedGame | undefined {
  if (!Object.hasOwn(TRACED, name)) return undefined;
  const game = TRACED[name];
  const main = (quirks: ReadonlySet<string>): unknown => {
    attachProbe(probe);
    return game.main(quirks);
  };
  return { ...game, main };
}
