/** The game's loop: wait, read the keys, fall one row. */
import { kbhit } from "../../turboc/conio.ts";
import { delay } from "../../turboc/dos.ts";
import { cleardevice } from "../../turboc/graphics.ts";
import { initgame, refresh, refzxp } from "./board.ts";
import { readKey, waitFor } from "./keys.ts";
import {
  bktps_down,
  bktps_left,
  bktps_right,
  bktps_turn,
  clrzxpbt,
  judgedown,
  judgeleft,
  judgeright,
  judgeturn,
  pretozxp,
  randompre,
  temptozxp,
  turntotemp,
} from "./piece.ts";
import { quirk } from "./quirks.ts";
import { saveran } from "./ranking.ts";
import { getlastdata, savelast } from "./saved-game.ts";
import { game } from "./state.ts";
import { amark, ash_down, delfun, initzxp, judgedel, judgegm } from "./well.ts";
import { gamedead, nolastgame } from "./windows.ts";

/** Delays are in the author's units: 250 to the millisecond. */
const FLASH = 30000;
const QUICK_LOOK = 1000;
const FASTEST_GRADE = 9;

/** Sets up a new game, all but its preview. */
function replay(): void {
  cleardevice();
  initzxp();
  game.grade = game.lnum = game.point = 0;
  initgame();
  game.btnum1 = randompre();
  pretozxp(game.btnum1);
}

/** Takes the piece out of the well, has `step` put it back elsewhere, and shows the result. */
function move(step: () => void): void {
  clrzxpbt();
  step();
  refzxp();
}

function turn(): void {
  const turnnum = judgeturn(game.btnum1);
  if (turnnum === 0) return;
  move(() => {
    bktps_turn(turnnum);
    turntotemp(game.btnum1);
    temptozxp();
  });
}

function clearLines(): void {
  const dnum = judgedel();
  if (dnum === 0) return;
  delfun();
  refzxp();
  delay(FLASH);
  ash_down();
  amark(dnum);
}

/** Moves the piece down a row or, if it has landed, brings on the next. True if the player has left the game. */
function fall(checksForEnd: boolean): boolean {
  if (!judgedown(game.btnum1)) {
    move(bktps_down);
    return false;
  }
  clearLines();
  if (checksForEnd && judgegm()) {
    saveran();
    savelast(true);
    cleardevice();
    if (!gamedead()) return true;
    replay();
    game.inPlay = true;
  } else {
    game.btnum1 = game.btnum2;
    pretozxp(game.btnum1);
  }
  game.btnum2 = randompre();
  refresh();
  return false;
}

/** Acts on one key. True if the player has left the game. */
function gamehandle(): boolean {
  switch (readKey()) {
    case "left":
      if (judgeleft(game.btnum1)) move(bktps_left);
      return false;
    case "right":
      if (judgeright(game.btnum1)) move(bktps_right);
      return false;
    case "up":
      turn();
      return false;
    case "down":
      return fall(!quirk("down-skips-game-over"));
    case "pause":
      game.paused = true;
      waitFor("pause");
      game.paused = false;
      return false;
    case "escape":
      savelast(false);
      return true;
    default:
      return false;
  }
}

/** Waits a tenth of a row's time, and acts on the keys. True if the player has left the game. */
function look(): boolean {
  const grade = quirk("delay-wraps") ? game.grade : Math.min(game.grade, FASTEST_GRADE);
  let remaining = (20000 - 2000 * grade) & 0xffff;
  do {
    const wait = quirk("slow-keys") ? remaining : Math.min(remaining, QUICK_LOOK);
    delay(wait);
    remaining -= wait;
    while (kbhit()) if (gamehandle()) return true;
  } while (remaining > 0);
  return false;
}

/** Plays until the player leaves. */
function play(): void {
  game.inPlay = true;
  refresh();
  do {
    for (let i = 0; i < 10; i++) if (look()) return;
  } while (!fall(true));
}

/** Plays a new game. */
export function newgame(): void {
  replay();
  game.btnum2 = randompre();
  play();
}

/** Goes on with the saved game. */
export function lastgame(): void {
  cleardevice();
  const found = getlastdata();
  if (found === "missing") nolastgame("Not the last game!");
  if (found === "over") nolastgame("The last game is over!");
  if (found !== "loaded") return;
  initgame();
  play();
}
