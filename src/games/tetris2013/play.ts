/** The game's loop: wait, read the keys, fall one row. */
import { kbhit } from "../../turboc/conio.ts";
import { delay } from "../../turboc/dos.ts";
import { cleardevice } from "../../turboc/graphics.ts";
import { playSound, type Sound } from "../sounds.ts";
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
import { isMended, quirk } from "./quirks.ts";
import { saveran } from "./ranking.ts";
import { forgetLoadedGame, getlastdata, savelast } from "./saved-game.ts";
import { game, MAX_UNSIGNED } from "./state.ts";
import { amark, ash_down, delfun, initzxp, judgedel, judgegm } from "./well.ts";
import { gamedead, nolastgame } from "./windows.ts";

/** Delays are in the author's units: 250 to the millisecond. */
const FLASH = 30000;
const QUICK_LOOK = 1000;
const LOOK_AT_GRADE_0 = 20000;
const FASTER_EACH_GRADE = 2000;

const FASTEST_GRADE = 9;
const LOOKS_A_ROW = 10;

function announce(sound: Sound): void {
  if (isMended()) playSound(sound);
}

/** Sets up a new game, all but its preview. */
function replay(): void {
  cleardevice();
  initzxp();
  forgetLoadedGame();
  game.grade = 0;
  game.lnum = 0;
  game.point = 0;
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
  announce("turn");
  move(() => {
    bktps_turn(turnnum);
    turntotemp(game.btnum1);
    temptozxp();
  });
}

function clearLines(): void {
  const dnum = judgedel();
  announce(dnum === 0 ? "landing" : "line");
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
    announce("end");
    saveran();
    savelast(true);
    cleardevice();
    const playsAgain = gamedead();
    if (!playsAgain) return true;
    replay();
    game.inPlay = true;
    game.screen = "game";
  } else {
    game.btnum1 = game.btnum2;
    pretozxp(game.btnum1);
  }
  game.btnum2 = randompre();
  refresh();
  return false;
}

/** Waits for Q or, mended, for Esc. True if the player has left the game. */
function pause(): boolean {
  game.screen = "paused";
  const key = isMended() ? waitFor("pause", "escape") : waitFor("pause");
  game.screen = "game";
  if (key === "escape") savelast(false);
  return key === "escape";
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
      return pause();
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
  let remaining = (LOOK_AT_GRADE_0 - FASTER_EACH_GRADE * grade) & MAX_UNSIGNED;
  do {
    const wait = quirk("slow-keys") ? remaining : Math.min(remaining, QUICK_LOOK);
    delay(wait);
    remaining -= wait;
    while (kbhit()) {
      const hasLeft = gamehandle();
      if (hasLeft) return true;
    }
  } while (remaining > 0);
  return false;
}

/** Plays until the player leaves. */
function play(): void {
  game.inPlay = true;
  game.screen = "game";
  refresh();
  let hasLeft = false;
  while (!hasLeft) {
    for (let looks = 0; looks < LOOKS_A_ROW && !hasLeft; looks++) hasLeft = look();
    if (!hasLeft) hasLeft = fall(true);
  }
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
  game.screen = found === "over" ? "save-is-over" : "no-save";
  if (found === "missing") nolastgame("Not the last game!");
  if (found === "over") nolastgame("The last game is over!");
  if (found !== "loaded") return;
  initgame();
  play();
}
