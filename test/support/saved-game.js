import { Disk } from "../../bios/disk.ts";
import { decodeSavedGame } from "../../src/games/tetris2013/saved-game.ts";
import { bt, initbt } from "../../src/games/tetris2013/shapes.ts";

/** A LASTGAME.TXT. `rows` are pictures of the well's rows, by number; the piece is added to them. */
export function lastGame({ shape = 1, x = 3, y = 0, rows = {}, point = 0, words = {} } = {}) {
  initbt();
  const { bktp, color } = bt[shape];
  const cells = Array.from({ length: 230 }, (_, at) => {
    const [i, j] = [Math.floor(at / 10), at % 10];
    return rows[i]?.[j] === "#" || bktp[i - y]?.[j - x] === 1;
  });
  const colours = cells.map((cell) => (cell ? color : 7));
  const all = [0, shape, 0, ...cells, ...colours, x, y, ...bktp.flat(), color, Math.floor(point / 5000), 0, point];
  return new Uint8Array(Int16Array.from(Object.assign(all, words)).buffer);
}

export function diskWith(options) {
  return new Disk([["LASTGAME.TXT", lastGame(options)]]);
}

export function savedOn(disk) {
  return decodeSavedGame([...new Int16Array(disk.read("LASTGAME.TXT").slice().buffer)]);
}
