import { Disk } from "../../bios/disk.ts";
import { lastGameFile } from "../../src/games/scenarios.ts";
import { decodeSavedGame } from "../../src/games/tetris2013/saved-game.ts";

/** The LASTGAME.TXT of a position, with some of its `words` overwritten. */
export function lastGame({ words = {}, ...position } = {}) {
  const file = lastGameFile(position);
  Object.assign(new Int16Array(file.buffer), words);
  return file;
}

export function diskWith(options) {
  return new Disk([["LASTGAME.TXT", lastGame(options)]]);
}

export function savedOn(disk) {
  return decodeSavedGame([...new Int16Array(disk.read("LASTGAME.TXT").slice().buffer)]);
}
