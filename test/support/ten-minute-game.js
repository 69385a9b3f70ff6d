import { blankTape, run } from "turbo-vga/node";
import { bt } from "../../dist/src/games/tetris2013/shapes.js";
import { game, tempbt, zxp } from "../../dist/src/games/tetris2013/state.js";

const [TURN, LEFT, RIGHT, DOWN] = [0x4800, 0x4b00, 0x4d00, 0x5000];
export const TEN_MINUTES = 600_000;

/** How good the well is with a shape dropped at x: low, level, and without holes. */
function merit(well, shape, x) {
  const cells = bt[shape].bktp.flatMap((row, i) => row.flatMap((block, j) => (block ? [[i, x + j]] : [])));
  const fits = (y) => cells.every(([i, j]) => well[y + i]?.[j] === 0);
  if (!fits(0)) return Number.NEGATIVE_INFINITY;
  let y = 0;
  while (fits(y + 1)) y++;
  const rows = well.map((row, i) =>
    row.map((block, j) => block || cells.some((cell) => cell[0] + y === i && cell[1] === j)),
  );
  const left = rows.filter((row) => !row.every(Boolean));
  const columns = well[0].map((_, j) =>
    left
      .map((row) => Number(row[j]))
      .join("")
      .replace(/^0+/, ""),
  );
  const cost = (column, j) =>
    5 * column.length +
    4 * column.replaceAll("1", "").length +
    2 * Math.abs(column.length - (columns[j + 1] ?? column).length);
  return -columns.reduce((sum, column, j) => sum + cost(column, j), 0);
}

function plan() {
  const well = zxp.map((row, i) => row.map((block, j) => (tempbt.bp[i - tempbt.y]?.[j - tempbt.x] ? 0 : block)));
  const options = [];
  for (let turns = 0, shape = game.btnum1; turns < 4; turns++, shape += bt[shape].turn) {
    for (let x = -2; x < 9; x++) options.push({ turns, x, merit: merit(well, shape, x) });
  }
  const { turns, x } = options.reduce((best, option) => (option.merit > best.merit ? option : best));
  return [...new Array(turns).fill(TURN), ...new Array(Math.abs(x - 3)).fill(x < 3 ? LEFT : RIGHT)];
}

/** The tape of a quick player who turns and moves each piece at five keys a second, and then holds Down. */
export function tenMinuteGame() {
  const tape = { ...blankTape(), program: "tetris2013", keys: [[1, 0x1c0d]], end: TEN_MINUTES };
  let [moves, row] = [[], Number.POSITIVE_INFINITY];
  const onWait = ({ clock: { now } }) => {
    if (now < tape.keys.at(-1)[0]) return;
    if (game.inPlay && tempbt.y < row) moves = plan();
    row = game.inPlay ? tempbt.y : Number.POSITIVE_INFINITY;
    tape.keys.push(game.inPlay ? [now + (moves.length > 0 ? 200 : 33), moves.shift() ?? DOWN] : [now + 500, 0x1c0d]);
  };
  run("tetris2013", { tape, onWait });
  return tape;
}
