/** The main menu. Its layout is a reconstruction. */
import { GREEN, RED, SMALL_FONT, setbkcolor, TRIPLEX_FONT, WHITE } from "../../turboc/graphics.ts";
import { readKey } from "./keys.ts";
import { game } from "./state.ts";
import { button, CENTRE, centred, writeIn } from "./widgets.ts";

const CARDS = ["New game", "Last game", "Ranking list", "Quit the game"] as const;

/** Draws one of the menu's buttons. */
function choosecard(i: number, color: number): void {
  const top = 200 + 55 * i;
  button(240, top, 160, color);
  writeIn(WHITE, SMALL_FONT, 7);
  centred(CENTRE, top + 3, CARDS[i]);
}

/** Draws the menu. */
function initmenu(): void {
  setbkcolor(WHITE);
  writeIn(RED, TRIPLEX_FONT, 8);
  centred(CENTRE, 60, "TETRIS");
  for (const i of CARDS.keys()) choosecard(i, GREEN);
}

/** Shows the menu, and gives the player's choice. */
export function menu(): (typeof CARDS)[number] {
  let wich = 0;
  game.screen = "menu";
  initmenu();
  choosecard(wich, RED);
  for (let key = readKey(); key !== "enter"; key = readKey()) {
    if (key !== "up" && key !== "down") continue;
    choosecard(wich, GREEN);
    const step = key === "up" ? -1 : 1;
    wich = (wich + step + CARDS.length) % CARDS.length;
    choosecard(wich, RED);
  }
  return CARDS[wich];
}
