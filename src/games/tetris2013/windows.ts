/** The game-over window, and the windows that give a message. */
import {
  cleardevice,
  DARKGRAY,
  DEFAULT_FONT,
  LIGHTGRAY,
  outtextxy,
  RED,
  SMALL_FONT,
  TRIPLEX_FONT,
  WHITE,
} from "../../turboc/graphics.ts";
import { writeScore } from "./board.ts";
import { readKey, waitFor } from "./keys.ts";
import { game, type Trouble } from "./state.ts";
import { button, CENTRE, centred, okButton, roundedWindow, writeIn } from "./widgets.ts";

const CHOICES: readonly string[] = ["to menu", "replay"];
const TO_MENU = 0;
const REPLAY = 1;

/** Draws one of the game-over window's two buttons. */
function dchoosecard(i: number, color: number): void {
  button(187 + 204 * i, 332, 60, color);
  writeIn(WHITE, SMALL_FONT, 6);
  outtextxy(186 + 209 * i, 337, CHOICES[i]);
}

/** Draws the game-over window. */
function initdcard(): void {
  roundedWindow(89, 389, 50);
  writeIn(RED, TRIPLEX_FONT, 6);
  outtextxy(177, 122, "Game over!");
  writeScore(177, 200, 40);
  for (const i of CHOICES.keys()) dchoosecard(i, DARKGRAY);
}

/** Shows the game-over window. True if the player wants to play again. */
export function gamedead(): boolean {
  let wich = TO_MENU;
  game.screen = "over";
  initdcard();
  dchoosecard(wich, LIGHTGRAY);
  for (let key = readKey(); key !== "enter"; key = readKey()) {
    const towardsOther = wich === TO_MENU ? "right" : "left";
    if (key !== towardsOther) continue;
    dchoosecard(wich, DARKGRAY);
    wich = wich === TO_MENU ? REPLAY : TO_MENU;
    dchoosecard(wich, LIGHTGRAY);
  }
  return wich === REPLAY;
}

/** Shows a message, and waits for Enter. Its layout is a reconstruction. */
export function nolastgame(text: string, details: readonly string[] = []): void {
  roundedWindow(159, 319, 30);
  writeIn(RED, TRIPLEX_FONT, 4);
  centred(CENTRE, details.length > 0 ? 175 : 190, text);
  writeIn(WHITE, DEFAULT_FONT, 1);
  for (const [n, detail] of details.entries()) centred(CENTRE, 226 + 16 * n, detail);
  okButton(268);
  waitFor("enter");
}

/** Tells of trouble with a file, on a screen of its own. The original said nothing. */
export function complain(trouble: Trouble, details: readonly string[]): void {
  game.screen = trouble;
  cleardevice();
  nolastgame(trouble === "disk-full" ? "The disk is full!" : "A file is damaged!", details);
  cleardevice();
}
