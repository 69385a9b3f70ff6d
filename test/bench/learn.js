import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { formatTape, run } from "turbo-vga/node";
import { Tracer } from "../../dist/src/debugger/tracer.js";
import { tracedGame } from "../../dist/src/games/traced-games.js";
import { launchChromium } from "../support/chromium.js";
import { startCommand } from "../support/servers.js";
import { TEN_MINUTES, tenMinuteGame } from "../support/ten-minute-game.js";
import { fastest, heapAfterCollection } from "./measure.js";

/** A fresh copy of the build, so that neither side of a comparison is warmer. Its files go through `edit`. */
async function copyOfBuild(name, edit) {
  const folder = `test/output/${name}`;
  for (const part of ["bios", "fonts", "src"]) cpSync(`dist/${part}`, `${folder}/${part}`, { recursive: true });
  for (const file of readdirSync(`${folder}/src/turboc`, { recursive: true }).filter((path) => path.endsWith(".js"))) {
    writeFileSync(`${folder}/src/turboc/${file}`, edit(readFileSync(`${folder}/src/turboc/${file}`, "utf8")));
  }
  return import(`../../${folder}/src/cli/headless.js`);
}

/** With tracing off, all that is left of it is the test for a paint hook. The baseline has that taken out. */
async function costRow(tape) {
  const builds = [
    await copyOfBuild("hooked", (code) => code),
    await copyOfBuild("bare", (code) => code.replace(/[\w.]*onPaint\?\.\(.*\);/g, ";")),
  ];
  const minute = { ...tape, end: 60_000 };
  const [hooked, bare] = fastest(
    builds.map((build) => () => build.run("tetris2013", { tape: minute })),
    60,
  );
  const cost = (hooked / bare - 1) * 100;
  return {
    figure: "Tracing off, against a build without its hooks",
    measured: `${cost.toFixed(1)}%`,
    target: "< 2%",
    ok: cost < 2,
  };
}

function memoryRow(tape) {
  const [tracer, heaps] = [new Tracer(), []];
  const options = {
    onStart: ({ vga }) => tracer.watch(vga),
    onShot: () => heaps.push(heapAfterCollection() / 2 ** 20),
  };
  run(tracedGame("tetris2013", tracer), { ...options, tape: { ...tape, shots: [60_000, TEN_MINUTES] } });
  const measured = `${heaps[1] - heaps[0] < 0 ? "" : "+"}${(heaps[1] - heaps[0]).toFixed(2)} MB`;
  return {
    figure: "The trace's memory, from the first minute to the tenth",
    measured,
    target: "Bounded (< 1 MB)",
    ok: heaps[1] - heaps[0] < 1,
  };
}

async function seekRow(tape) {
  const [browser, server] = await Promise.all([launchChromium(), startCommand()]);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${server.url}?view=learn`);
    await page
      .getByLabel("Load tape")
      .setInputFiles({ name: "t.json", mimeType: "", buffer: Buffer.from(formatTape(tape)) });
    await page.waitForSelector(`.transport[data-state=running] [max^="${String(TEN_MINUTES).slice(0, 3)}"]`);
    const seek = (slider, ms) =>
      new Promise((resolve) => {
        const [start, transport] = [performance.now(), slider.closest(".transport")];
        const observer = new MutationObserver(
          () => transport.dataset.state === "paused" && resolve(performance.now() - start),
        );
        observer.observe(transport, { attributes: true });
        Object.assign(slider, { value: ms }).dispatchEvent(new Event("input"));
      });
    const times = [];
    for (const share of [1, 0.5, 0.99, 0.1, 0.98])
      times.push(await page.getByLabel("Timeline").evaluate(seek, share * TEN_MINUTES));
    const worst = Math.max(...times);
    const figure = `The slowest seek in a ten-minute game of ${tape.keys.length.toLocaleString("en")} keys`;
    return {
      figure,
      measured: `1/${Math.round(TEN_MINUTES / worst)} of its length`,
      target: "< 1/500",
      ok: worst < TEN_MINUTES / 500,
    };
  } finally {
    server.close();
    await browser.close();
  }
}

export async function benchLearn() {
  const tape = tenMinuteGame();
  return [await costRow(tape), await seekRow(tape), memoryRow(tape)];
}
