import { readFileSync } from "node:fs";
import { formatTape } from "turbo-vga/node";
import { TETRIS_2013_DIVISOR } from "../../dist/src/games/tetris2013/delay-divisor.js";
import { launchChromium } from "../support/chromium.js";
import { startCommand } from "../support/servers.js";
import { tenMinuteGame } from "../support/ten-minute-game.js";
import { percentile } from "./measure.js";

const MINUTE = 60_000;
const SHARE = 200;
const STEPS = 7;

/** The first minute of a quick player's game, on the C edition. */
function minuteOfTetris() {
  const game = tenMinuteGame();
  const program = { sources: ["TETRIS.C"], delayDivisor: TETRIS_2013_DIVISOR };
  const files = [[0, "TETRIS.C", readFileSync("src/samples/TETRIS.C")]];
  return { ...game, program, files, keys: game.keys.filter(([ms]) => ms < MINUTE), end: MINUTE };
}

/** Resolves with the time from a click on the button until the page shows the new place. */
function timeOfStep(button) {
  return new Promise((resolve) => {
    const status = document.querySelector(".debug-controls p");
    const start = performance.now();
    const observer = new MutationObserver(
      () => status.dataset.phase === "paused" && resolve(performance.now() - start),
    );
    observer.observe(status, { attributes: true });
    button.click();
  });
}

export async function benchStepping() {
  const tape = minuteOfTetris();
  const [browser, server] = await Promise.all([launchChromium(), startCommand()]);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${server.url}?view=learn`);
    await page
      .getByLabel("Load tape")
      .setInputFiles({ name: "t.json", mimeType: "", buffer: Buffer.from(formatTape(tape)) });
    // The tape plays in real time, as the game did, and pauses at its end.
    await page.waitForSelector("[data-phase=paused]", { timeout: 2 * MINUTE });
    const times = [];
    for (let step = 0; step < STEPS; step++)
      times.push(await page.getByRole("button", { name: "Step back" }).evaluate(timeOfStep));
    const slowest = Math.max(...times);
    const share = (ms) => `1/${Math.round(MINUTE / ms)}`;
    return [
      {
        figure: `A step back one minute and ${tape.keys.length} keys into \`TETRIS.C\`, the slowest of seven`,
        measured: `${share(slowest)} of that minute (the median: ${share(percentile(times, 0.5))})`,
        target: `≤ 1/${SHARE}`,
        ok: slowest <= MINUTE / SHARE,
      },
    ];
  } finally {
    server.close();
    await browser.close();
  }
}
