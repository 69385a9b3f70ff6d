import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LESSONS } from "../../src/page/learn/content/lessons.ts";
import {
  button,
  downloaded,
  expectAccessible,
  expectScreen,
  expectText,
  openWith,
  PHONE,
  press,
  storedFiles,
  useBrowser,
  wellOf,
} from "../support/browser.js";
import { lastGame } from "../support/saved-game.js";

const site = useBrowser();
const inState = (page, state) => page.waitForSelector(`.transport[data-state=${state}]`);
const whereabouts = (page) => page.locator(".whereabouts").textContent();

/** The worker sends a paused machine's picture before its state, and the page puts it up at the next animation frame. */
async function picture(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return page.locator("#screen canvas").evaluate((canvas) => canvas.toDataURL());
}

async function openLearn(address = "", options = {}) {
  const page = await site.open(`?view=learn${address}`, options);
  await inState(page, "running");
  return page;
}

async function loadTape(page, buffer) {
  await page.getByLabel("Load tape").setInputFiles({ name: "tape.json", mimeType: "", buffer: Buffer.from(buffer) });
}

async function seek(page, ms) {
  await page.getByLabel("Timeline").fill(String(ms));
  await inState(page, "paused");
}

test("stop at a named function, step to its call, and point at a pixel to get its bar", async () => {
  const page = await openLearn();
  await page.getByLabel("Stop at").fill("hkf");
  await page.getByText("no function named hkf").waitFor();
  await page.getByLabel("Stop at").fill("hfk");
  await page.locator("#screen").focus();
  await press(page, "Enter");
  await expect.poll(() => whereabouts(page)).toBe("main › newgame › refresh › refzxp › hfk(221, 41, 0, 0, 7)");
  for (const call of ["setcolor(7)", "setfillstyle(1, 7)", "bar(221, 41, 239, 59)"]) {
    await button(page, "Call").click();
    await expect.poll(() => whereabouts(page)).toContain(`hfk › ${call}`);
  }
  await button(page, "Source").click();
  expect(await page.locator(".listing [aria-current]").textContent()).toBe(
    "    bar(left, top, left + PITCH - 2, top + PITCH - 2);",
  );
  await button(page, "The port").click();
  await expect.poll(() => page.locator(".inspectors select").inputValue()).toBe("tetris2013/board.ts");
  await button(page, "The port").click();
  await button(page, "Function").click();
  await expect.poll(() => whereabouts(page)).toContain("hfk(221, 41, 0, 1, 7)");

  await page.getByLabel("Stop at").fill("");
  await button(page, "Frame").click();
  await expect.poll(() => whereabouts(page)).toContain("delay(1000)");
  const { width } = await page.locator("#screen").boundingBox();
  await page.locator("#screen").hover({ position: { x: (290 * width) / 640, y: (430 * width) / 640 } });
  await expect
    .poll(() => whereabouts(page))
    .toMatch(/^Pixel 2\d\d, 4\d\d has colour 7, from TETRIS.C:\d+ .*refzxp › hfk › bar\(281, 421, 299, 439\)$/);
  await button(page, "Trace").click();
  await page.locator("#screen").click({ position: { x: (290 * width) / 640, y: (430 * width) / 640 } });
  await page
    .locator(".call-chain")
    .getByRole("button", { name: /refresh refzxp\(\)/ })
    .click();
  await expect.poll(() => page.locator(".listing [aria-current]").textContent()).toBe("    refzxp();");
  await button(page, "Trace").click();
  await button(page, "bar(436, 200, 600, 450)").hover();
  await expect.poll(() => page.getAttribute(".marks rect", "x")).toBe("435");
  // The row goes while the pointer is on it.
  await page.getByLabel("Only calls named").fill("srand");
  await expect.poll(() => page.locator(".marks rect[x='435']").count()).toBe(0);

  await page.getByText("Slow motion").click();
  await page.waitForFunction(() => document.activeElement.id === "screen");
  await button(page, "Machine").click();
  await press(page, "x", "y");
  await expect.poll(() => page.locator(".slots .lit").count()).toBe(2);
  await button(page, "Call").click();
  await expect.poll(() => whereabouts(page)).toContain("kbhit()");
  await press(page, "z");
  await expect.poll(() => page.locator(".slots .coming code").textContent()).toBe("2C7A");
});

test("a game from the Play view goes on here; rewinding reaches the same frame; the user's disk is not touched", async () => {
  const page = await openWith(site, { "LASTGAME.TXT": lastGame({ y: 3 }) });
  await expect.poll(() => storedFiles(page)).toHaveProperty(["LASTGAME.TXT"]);
  const disk = await storedFiles(page);
  await press(page, "s", "Enter", "a", "a");
  await expectScreen(page, "game");
  await page.getByRole("link", { name: "Learn" }).click();
  await inState(page, "running");
  await press(page, "w", "d", "s");
  await button(page, "Pause").click();
  await inState(page, "paused");
  const [first, ms] = [await picture(page), Number(await page.getByLabel("Timeline").inputValue())];
  await button(page, "Run").click();
  await press(page, "s", "s", "Escape");
  await expectScreen(page, "menu");
  await seek(page, ms);
  expect((await picture(page)) === first).toBe(true);

  // Playing on from there replaces the rest of the tape.
  await button(page, "Run").click();
  await press(page, "q");
  await inState(page, "running");
  const { keys, files, version } = JSON.parse(Buffer.from(await downloaded(page, "Save tape")));
  expect([version, keys.at(-1)[1], files.map((file) => file[1])]).toEqual([3, "1071", ["LASTGAME.TXT"]]);
  expect(await storedFiles(page)).toEqual(disk);
});

test("reloading Learn on a C program leaves the user's disk alone, and running it keeps its file", async () => {
  const page = await openWith(site, { "W.C": 'main() { fclose(fopen("MADE.TXT", "w")); puts("made"); }' });
  await expect.poll(() => storedFiles(page)).toHaveProperty(["W.C"]);
  await page.goto(`${site.server.url}?program=W.C&view=learn`);
  await page.locator(".pointed").waitFor();
  expect(page.url()).toContain("W.C");
  await page.reload();
  await button(page, "Run").waitFor();
  expect(Object.keys(await storedFiles(page))).toEqual(["W.C"]);
  await button(page, "Debug").click();
  await button(page, "Continue").click();
  await expectText(page, "made");
  await expect.poll(() => storedFiles(page)).toHaveProperty(["MADE.TXT"]);
});

test("a reference tape loads as it is, and its link gives the same game", async () => {
  const page = await openLearn();
  const tape = readFileSync("test/reference/tetris-2013/walls/tape.json");
  await loadTape(page, tape);
  await expect.poll(() => page.getAttribute("[type=range]", "max")).toBe("5600");
  await seek(page, 4200);
  await picture(page);
  const well = await wellOf(page);
  expect(well.join("")).toContain("#");
  await button(page, "Share").click();
  const link = page.url();

  // A lesson's card goes with its game, and the link is followed in the open tab.
  await button(page, "Collision").click();
  await page.getByText("Left has just been pressed").waitFor();
  expect(page.url()).not.toContain("#tape");
  await page.getByText("is in the address bar").waitFor({ state: "detached" });
  await page.goto(link);
  await expect.poll(() => page.locator(".lesson").count()).toBe(0);
  await seek(page, 4200);
  await expect.poll(() => wellOf(page)).toEqual(well);
  await page.locator("#screen").focus();
  await press(page, "Control+c");
  await button(page, "Run").click();
  await page.waitForSelector('.transport[data-state=paused] [aria-valuetext="0:05.600"]');
  expect(JSON.parse(Buffer.from(await downloaded(page, "Save tape"))).keys).toHaveLength(JSON.parse(tape).keys.length);
});

test("a bad or oversized tape gets a message that names the field or the limit", async () => {
  const page = await openLearn("#tape=AAAA");
  const alert = () => page.getByRole("alert").textContent();
  expect(await alert()).toContain("link is damaged");
  await loadTape(page, '{"keys": [[1, "<b>"]]}');
  await expect.poll(alert).toContain("keys[0][1]");
  await loadTape(page, " ".repeat(17 << 20));
  await expect.poll(alert).toContain("larger than 16 MB");
  await loadTape(page, "{}");
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("every lesson can be walked through, and each step reaches its moment and fits a low window", async () => {
  const page = await openLearn("", { viewport: { width: 1366, height: 650 } });
  const bottom = (selector) => page.locator(selector).evaluate((part) => part.getBoundingClientRect().bottom);
  for (const { title, steps } of LESSONS) {
    await button(page, title[0]).click();
    for (const [at, { text, until, tab }] of steps.entries()) {
      const isLast = at === steps.length - 1;
      await page.getByText(text[0]).waitFor();
      await inState(page, isLast ? "running" : "paused");
      if (until) expect(await whereabouts(page)).toContain(`${until}(`);
      expect((await page.locator(".inspectors > nav [aria-pressed=true]").textContent()).toLowerCase()).toBe(tab);
      expect(await bottom(".lesson")).toBeLessThanOrEqual(650);
      if (tab === "data") expect(await bottom(".well .grid")).toBeLessThanOrEqual(await bottom(".inspectors"));
      await button(page, isLast ? "Finish" : "Next").click();
    }
  }
});

test("a quirk plays as written and mended side by side, and has a switch", async () => {
  const page = await openLearn();
  await button(page, "Quirks").click();
  await page.getByRole("listitem").filter({ hasText: "delay-wraps" }).getByRole("button").click();
  const pictures = () =>
    page.locator(".side-by-side canvas").evaluateAll((all) => new Set(all.map((canvas) => canvas.toDataURL())).size);
  await expect.poll(pictures).toBe(2);
  await page.getByLabel("The screen flickers").check();
  expect(JSON.parse(Buffer.from(await downloaded(page, "Save tape")))).toMatchObject({
    program: "tetris2010",
    quirks: ["flicker"],
  });
});

test("a link opens a lesson, or the note on reconstruction, and axe finds nothing in any panel", async () => {
  const page = await openLearn("#reconstruction");
  await page.getByText("Pages of the 2013 report are lost").waitFor();
  await page.goto(page.url().replace("#reconstruction", "#lesson=8"));
  await page.getByText("Esc was pressed").waitFor();
  await page.reload();
  await page.getByText("Esc was pressed").waitFor();
  await inState(page, "paused");
  for (const tab of ["Lessons", "Data", "Machine", "Trace", "Source", "Flow", "Quirks", "Concordance"]) {
    await button(page, tab).click();
    await expectAccessible(page);
  }
  await button(page, "Tetris 2010").click();
  expect(page.url()).toMatch(/program=tetris2010&view=learn$/);
});

test("on a phone and in Chinese, the 2010 game's data fits the screen", async () => {
  const page = await openLearn("&program=tetris2010", { ...PHONE, locale: "zh-CN" });
  await button(page, "Enter: 开始").tap();
  await button(page, "数据").tap();
  await page.getByRole("img", { name: "back" }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
