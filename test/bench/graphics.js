import * as c from "turbo-vga/graphics";
import { run } from "turbo-vga/node";
import { fastest } from "./measure.js";

const screen = new Uint8Array(640 * 480);

function plainBox(left, top, right, bottom, colour) {
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) screen[y * 640 + x] = colour;
}

function plainLine(x1, y1, x2, y2, colour) {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
  const [dx, dy] = [(x2 - x1) / steps, (y2 - y1) / steps];
  for (let step = 0; step <= steps; step++) screen[((y1 + dy * step) | 0) * 640 + ((x1 + dx * step) | 0)] = colour;
}

const repeat = (count, task) => () => {
  for (let n = 0; n < count; n++) task(n);
};

/** Our time over the plain loop's. */
function ratio(count, ours, plain) {
  const [ourTime, plainTime] = fastest([repeat(count, ours), repeat(count, plain)]);
  return ourTime / plainTime;
}

function barRow(width, height, count) {
  const speed =
    1 /
    ratio(
      count,
      () => c.bar(0, 0, width - 1, height - 1),
      () => plainBox(0, 0, width - 1, height - 1, 15),
    );
  const figure = `Solid \`bar\`, ${width}×${height}, against a per-pixel loop`;
  return { figure, measured: `${speed.toFixed(1)}× faster`, target: "≥ 2×", ok: speed >= 2 };
}

function costRow(figure, cost, limit) {
  return { figure, measured: `${cost.toFixed(2)}× its time`, target: `≤ ${limit}×`, ok: cost <= limit };
}

function flood(n) {
  c.setfillstyle(c.SOLID_FILL, 1 + (n & 1));
  c.floodfill(320, 240, c.RED);
}

export function benchGraphics() {
  const rows = [];
  run(() => {
    c.initgraph(c.DETECT, 0);
    rows.push(barRow(640, 480, 20), barRow(19, 19, 20_000));
    rows.push(
      costRow(
        "Full-screen `floodfill`, against that loop",
        ratio(20, flood, () => plainBox(0, 0, 639, 479, 1)),
        4,
      ),
    );
    const ends = (n) => [n % 640, 0, 639 - (n % 640), 100 + (n % 380)];
    rows.push(
      costRow(
        "`line`, against a per-pixel loop",
        ratio(
          5000,
          (n) => c.line(...ends(n)),
          (n) => plainLine(...ends(n), 15),
        ),
        3,
      ),
    );
  });
  return rows;
}
