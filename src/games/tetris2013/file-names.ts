/** The saved game's names. They are apart from the game so that the page can know them without loading it. */

export const LAST_GAME = "LASTGAME.TXT";

/** Where the mended edition keeps the saves that other games have replaced, newest first: LASTGAME.BK1 to .BK9. */
export const EARLIER_SAVES: readonly string[] = Array.from({ length: 9 }, (_, n) => `LASTGAME.BK${n + 1}`);
