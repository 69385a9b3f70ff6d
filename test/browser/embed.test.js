// A course page: two programs from source, one that does not compile, and the same page in a frame.
import { expect, onTestFinished, test } from "vitest";
import { coloursAt, press, useBrowser } from "../support/browser.js";
import { serveInDevelopment } from "../support/dev-server.js";
import { serveOwnGame } from "../support/own-game.js";
import { startStaticHost } from "../support/servers.js";

const site = useBrowser();

test.each([
  ["built", serveOwnGame],
  ["under Vite's dev server", serveInDevelopment],
])("%s, embedded programs hear keys only with the focus, can be stopped, and show their errors", async (_, serve) => {
  const host = await serve("course-page");
  onTestFinished(host.close);
  const page = await site.open(host.url, { waits: false });
  const corner = async (id) => (await coloursAt(page, [[5, 5]], `#${id} canvas`))[0];
  await expect.poll(() => Promise.all(["c", "cpp"].map(corner))).toEqual(["255,255,255", "255,255,255"]);

  await press(page, "1");
  await page.click("#c");
  await press(page, "2");
  await page.click("#cpp");
  await press(page, "4");
  await expect.poll(() => Promise.all(["c", "cpp"].map(corner))).toEqual(["0,170,0", "170,0,0"]);
  await press(page, "Escape");
  await page.evaluate(() => window.runs.cpp);
  expect(await page.evaluate(() => window.saved)).toEqual({ cpp: "4" });

  await page.evaluate(() => window.runs.c.stop() ?? window.runs.c);
  expect(await corner("c")).toBe("0,170,0");
  expect(await page.locator("#broken [role=alert]").textContent()).toMatch(/^BAD\.C:1:\d+: error/);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("in a frame that cannot be isolated, the site offers a tab of its own", async () => {
  const host = await startStaticHost("test/support/course-page");
  onTestFinished(host.close);
  const page = await site.open(`${host.url}frame.html`, { waits: false });
  await page
    .locator("iframe")
    .evaluate((frame, url) => frame.setAttribute("src", url), `${site.server.url}?program=dos`);
  const link = page.frameLocator("iframe").getByRole("link", { name: "Open the program in its own tab" });
  const [tab] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  await expect.poll(() => tab.locator("#screen-text").textContent()).toContain("C:\\>");
});
