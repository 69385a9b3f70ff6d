// Building a whole course design: 10,000 lines in 30 files that share one large header.
// TURBO_VGA_RELEASE names a built checkout of the last release, for the first figure's baseline.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BuildCache, compile } from "../../dist/src/compiler/index.js";
import { launchChromium } from "../support/chromium.js";
import { generatedDesign } from "../support/generated-design.js";
import { startCommand } from "../support/servers.js";
import { timeOfRun } from "./editor.js";
import { fastest, heapAfterCollection, percentile } from "./measure.js";

const FILES = 30;
const RUNS = 7;
/** As long as someone takes over an edit, at the least. */
const THINKING_MS = 3000;

const sourcesOf = (files) => [...files.keys()].filter((name) => name.endsWith(".C"));

function row(figure, [value, baseline], unit, most) {
  const measured = `${(value / baseline).toFixed(2)}× (${value.toFixed(0)} ${unit} against ${baseline.toFixed(0)})`;
  return { figure, measured, target: `≤ ${most}×`, ok: value <= most * baseline };
}

/** The process ends at the program's first wait, since there is no key to come. It writes its screenshots then. */
function wholeProcess() {
  const figure = "The whole process to its first wait, against the last release";
  const release = process.env.TURBO_VGA_RELEASE;
  if (!release) return { figure, measured: "Not measured: set TURBO_VGA_RELEASE", target: "≤ 0.4×", ok: false };
  const folder = mkdtempSync(join(tmpdir(), "turbo-vga-"));
  const files = generatedDesign(FILES);
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  const sources = sourcesOf(files).map((name) => join(folder, name));
  const task = (checkout, at) => {
    const args = [join(checkout, "dist/src/cli/main.js"), "run", ...sources, "--out", join(folder, `out${at}`)];
    return () => execFileSync(process.execPath, args, { stdio: "ignore" });
  };
  try {
    return row(figure, fastest([".", release].map(task), RUNS), "ms", 0.4);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function dropFiles(files) {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

/** A Run takes the spare worker, so another that follows it at once is a cold build in a new one. */
async function inEditor() {
  const [browser, server] = await Promise.all([launchChromium(), startCommand()]);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(() => {
      localStorage["turbo-vga.settings"] = '{"version":1,"crt":false}';
    });
    await page.goto(`${server.url}?program=dos`);
    await page.waitForSelector("#screen[data-lit=true]");
    await page.evaluate(dropFiles, [...generatedDesign(FILES)]);
    await page.getByRole("treeitem", { name: "PAGE1.C" }).click();
    const times = [[], []];
    for (let run = 0; run < RUNS; run++) {
      await page.locator(".cm-content").click();
      await page.keyboard.press("Control+End");
      await page.keyboard.insertText(`int edit${run};\n`);
      await page.waitForTimeout(THINKING_MS);
      await page.keyboard.insertText("\n");
      for (const list of times) list.push(await page.evaluate(timeOfRun));
    }
    const medians = times.map((list) => percentile(list, 0.5));
    return row("In the editor, an edit of one file to the first picture, against a cold build", medians, "ms", 0.15);
  } finally {
    server.close();
    await browser.close();
  }
}

function scaling() {
  const builds = [10 * FILES, FILES].map((count) => {
    const files = generatedDesign(count);
    const bytes = new Map(Array.from(files, ([name, text]) => [name, Buffer.from(text)]));
    return (cache) => {
      const { program, diagnostics } = compile(sourcesOf(files), { read: (name) => bytes.get(name), cache });
      if (!program) throw new Error(diagnostics.at(-1).message.en);
      return program;
    };
  });
  const times = fastest(builds, RUNS);
  const kept = [];
  const sizes = builds.map((build) => {
    const before = heapAfterCollection();
    const cache = new BuildCache();
    kept.push(cache, build(cache));
    return (heapAfterCollection() - before) / 1024;
  });
  return [row("Ten times the files: time", times, "ms", 12), row("Ten times the files: memory kept", sizes, "KB", 12)];
}

export async function benchDesign() {
  return [wholeProcess(), await inEditor(), ...scaling()];
}
