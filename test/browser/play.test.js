import { expect, test } from "vitest";
import {
  button,
  downloaded,
  expectScreen,
  expectText,
  openWith,
  press,
  settled,
  storedFiles,
  useBrowser,
  wellOf,
} from "../support/browser.js";
import { lit } from "../support/chromium.js";
import { expectCapture, readFrame } from "../support/pictures.js";
import { lastGame } from "../support/saved-game.js";

const site = useBrowser();
const pausedWell = (page) => settled(() => wellOf(page));

test("start a game, move a piece, Esc, reload: Last game gives the same well", async () => {
  const page = await site.open();
  await press(page, "Enter", ..."sssss", "a", "a", "q");
  await expectScreen(page, "game");
  const well = await pausedWell(page);
  expect(well.join("").match(/#/g)).toHaveLength(4);
  await page.keyboard.type("q");
  await press(page, "Escape");
  await expectScreen(page, "menu");
  const saved = Int16Array.from(
    new Int16Array(Uint8Array.from((await settled(() => storedFiles(page)))["LASTGAME.TXT"]).buffer),
  );
  const savedWell = [...saved.subarray(33, 233)]
    .map((cell) => ".#"[cell])
    .join("")
    .match(/.{10}/g);
  // Gravity may take the piece one row further between the pause and Esc.
  expect([well, [well.at(-1), ...well.slice(0, -1)]]).toContainEqual(savedWell);
  await page.reload();
  await lit(page);
  await press(page, "s", "Enter", "q");
  await expectScreen(page, "game");
  expect(await pausedWell(page)).toEqual(savedWell);
});

test("the screenshot is the menu as Turbo C drew it", async () => {
  const page = await site.open();
  expectCapture(readFrame(await downloaded(page, "Screenshot")), "test/reference/tetris-2013/menus/50.png");
  await press(page, "Enter");
  await expectScreen(page, "game");
});

test("quitting leads to the prompt, a name starts a game, and each has its address", async () => {
  const page = await site.open();
  await press(page, "w", "Enter");
  await expectText(page, "C:\\>");
  expect(page.url()).toContain("?program=dos");
  await page.keyboard.type("TETRIS2010\n", { delay: 10 });
  await expectText(page, "请选择级别");
  await button(page, "As written").click();
  expect(page.url()).toContain("?program=tetris2010&edition=as-written");
  await page.getByRole("link", { name: "Tetris 2013" }).click();
  await expectScreen(page, "menu");
  await page.goBack();
  await expectText(page, "请选择级别");
});

test.each([
  ["a reload", (page) => page.reload().then(() => page)],
  [
    "closing the tab",
    async (page) => {
      const [url, next] = [page.url(), await page.context().newPage()];
      await page.goto("about:blank");
      await next.goto(url);
      return next;
    },
  ],
])("after %s in mid-game, the game goes on from that point", async (_, leaveAndReturn) => {
  const page = await openWith(site, { "LASTGAME.TXT": lastGame({ rows: { 22: "##.#.##..#" } }) });
  await press(page, "s", "Enter", ..."ssssdd", "q");
  await expectScreen(page, "game");
  const [well, files] = [await pausedWell(page), await storedFiles(page)];
  const again = await leaveAndReturn(page);
  await button(again, "Go on with it").click();
  await expectScreen(again, "game");
  expect([await pausedWell(again), await storedFiles(again)]).toEqual([well, files]);
  await press(again, "q", "Escape");
  await expect.poll(() => again.evaluate(() => Object.keys(localStorage))).toEqual(["turbo-vga.settings"]);
  expect(await storedFiles(again)).not.toEqual(files);
});

test("a hidden tab stops the clock, which does not race to catch up", async () => {
  const page = await openWith(site, { "LASTGAME.TXT": lastGame({ y: 3 }) });
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await press(page, "s", "Enter");
  await expectScreen(page, "game");
  await setHidden(true);
  const top = async () => (await pausedWell(page)).findIndex((row) => row.includes("#"));
  const before = await top();
  await page.waitForTimeout(2500);
  await setHidden(false);
  await press(page, "q");
  expect((await top()) - before).toBeLessThanOrEqual(1);
});

test("a crash in the worker shows its message and offers a restart", async () => {
  const before = (context) => context.route(/VGA8X16/, (route) => route.abort());
  const page = await site.open("?program=dos", { before, waits: false });
  expect(await page.getByRole("alert").textContent()).toContain("VGA8X16.BIN could not be loaded");
  await page.context().unrouteAll();
  await button(page, "Restart").click();
  await expectText(page, "C:\\>");
});
