import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { addFiles, button, coloursAt, downloaded, expectAccessible, useBrowser } from "../support/browser.js";
import { newProject, replaceSource } from "../support/editor.js";

const site = useBrowser();

const SOURCE = `#include <graphics.h>
void draw(void) {
  bar(0, 0, 639, 239); /* 画上半屏 */
}
main() { int d = 0, m; initgraph(&d, &m, ""); setfillstyle(1, BLUE); draw(); getch(); }`;

test("a pixel leads to its line, and a report has the charts that are ticked and the screenshots that were taken", async () => {
  const page = await site.open("?view=edit", { waits: false });
  await newProject(page, "Graphics, in C", "GAME");
  await replaceSource(page, SOURCE);
  await button(page, "Run").click();
  await page.locator('[data-state="running"]').waitFor();
  await expect.poll(() => coloursAt(page, [[600, 9]])).toEqual(["0,0,170"]);
  await page.locator("#screen canvas").click({ position: { x: 60, y: 40 } });
  await button(page, "Find the pixel's line").click();
  await page.getByText(/was drawn at line 3 of MAIN.C/).waitFor();
  await expect.poll(() => page.locator(".cm-activeLine").textContent()).toContain("bar(");
  const screenshot = await downloaded(page, "Screenshot");

  await button(page, "More").click();
  await button(page, "Report").click();
  await page.getByLabel("Put main into the report").uncheck();
  await button(page, "draw").click();
  await page.getByRole("img", { name: "Flow chart of draw" }).waitFor();
  await addFiles(page, { "notes.txt": "no picture" }, "Add pictures");
  await page.getByText("notes.txt: this is not a PNG or JPEG picture").waitFor();
  await expectAccessible(page);

  const files = unzipSync(await downloaded(page, "Download with SVG and PNG"));
  expect(
    Object.keys(files)
      .filter((name) => !name.startsWith("calls"))
      .sort(),
  ).toEqual(["flow-draw.png", "flow-draw.svg", "report.docx", "screen-1.png"]);
  expect(files["screen-1.png"]).toEqual(screenshot);
  expect(strFromU8(files["flow-draw.svg"])).toContain("画上半屏");
});
