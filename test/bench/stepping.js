import { readFileSync } from "node:fs";
import { blankTape, formatTape } from "turbo-vga/node";
import { TETRIS_2013_DIVISOR } from "../../dist/src/games/tetris2013/delay-divisor.js";
import { launchChromium } from "../support/chromium.js";
import { startCommand } from "../support/servers.js";

const MINUTE = 60_000;
const STEPS = 7;
/** The end of each run is played in real time, as the user would have seen it. */
const LEAD_IN_MS = 10_000;

const [ENTER, RIGHT, DOWN] = [0x1c0d, 0x4d00, 0x5000];

/** A player who presses Down ten times a second. Right and Enter, once a second, start another game when one is lost. */
function tetris(end) {
  const program = { sources: ["TETRIS.C"], delayDivisor: TETRIS_2013_DIVISOR };
  const files = [[0, "TETRIS.C", readFileSync("src/samples/TETRIS.C")]];
  const keys = [[1, ENTER]];
  for (let ms = 100; ms < end; ms += 100) {
    for (const key of ms % 1000 === 0 ? [RIGHT, ENTER] : [DOWN]) keys.push([ms, key]);
  }
  return { ...blankTape(), program, files, keys, end };
}

/** A program that computes all the time. */
function busy(end) {
  const files = [[0, "BUSY.C", readFileSync("test/bench/kernels/BUSY.C")]];
  return { ...blankTape(), program: { sources: ["BUSY.C"] }, files, end };
}

/** A tape that is loaded plays in real time. This has the workers go flat out to near its end, as Debug this run does. */
function hurry(leadIn) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const launch = message.launch;
    if (launch?.from === 0) launch.from = launch.tape.end - leadIn;
    post.call(this, message, ...rest);
  };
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

/** The times of some steps back in a row from the end of a tape. */
async function timesOfSteps(browser, server, tape) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(hurry, LEAD_IN_MS);
  await page.goto(`${server.url}?view=learn`);
  await page
    .getByLabel("Load tape")
    .setInputFiles({ name: "t.json", mimeType: "", buffer: Buffer.from(formatTape(tape)) });
  await page.waitForSelector("[data-phase=paused]", { timeout: 2 * MINUTE });
  const times = [];
  for (let step = 0; step < STEPS; step++)
    times.push(await page.getByRole("button", { name: "Step back" }).evaluate(timeOfStep));
  await page.close();
  return times;
}

function row(figure, times, baseline) {
  const [mean, baseMean] = [times, baseline].map((each) => each.reduce((sum, ms) => sum + ms) / STEPS);
  const ms = (time) => `${time.toFixed(0)} ms`;
  return {
    figure,
    measured: `${(mean / baseMean).toFixed(2)}× (${ms(mean)} against ${ms(baseMean)}; the slowest ${ms(Math.max(...times))})`,
    target: "≤ 2×",
    ok: mean <= 2 * baseMean,
  };
}

export async function benchStepping() {
  const [browser, server] = await Promise.all([launchChromium(), startCommand()]);
  try {
    const early = await timesOfSteps(browser, server, tetris(MINUTE));
    const late = await timesOfSteps(browser, server, tetris(10 * MINUTE));
    const computing = await timesOfSteps(browser, server, busy(MINUTE));
    return [
      row("A step back ten minutes into `TETRIS.C`, against one minute in", late, early),
      row("A step back one minute into `BUSY.C`, against `TETRIS.C`", computing, early),
    ];
  } finally {
    server.close();
    await browser.close();
  }
}
