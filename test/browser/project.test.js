import { expect, test } from "vitest";
import { button, coloursAt, dropFolder, expectAccessible, expectText, press, useBrowser } from "../support/browser.js";
import { inScratch } from "../support/command.js";
import { expectSource, expectStored, replaceSource } from "../support/editor.js";
import { filesIn } from "../support/machine.js";
import { MODEL, prjOf } from "../support/prj.js";

const site = useBrowser();

const SHOP = String.raw`#include <stdio.h>
#include <dir.h>
int main(void) { char d[80], s[9]; // Borland C++
  fgets(s, 9, fopen("C:\\SHOP\\DATA\\NAME.TXT", "r")); fopen("PIC\\LOGO.BMP", "rb");
  printf("%s %s %d %d", s, getcwd(d, 80), (int)sizeof(char *), fopen("HZK\\FONT", "rb") != NULL); return 0; }`;

test("a whole repository is dropped, and what was chosen for it is said, stored and changed", async () => {
  const { cwd } = inScratch({
    "repo/README.md": "",
    "repo/DISK_C/BORLANDC/BIN/BC.EXE": "",
    "repo/DISK_C/BORLANDC/EXAMPLES/DEMO.C": "main() {}",
    "repo/DISK_C/shop/SOURCE/SHOP.PRJ": prjOf(["MAIN.C", "GONE.C"], { [MODEL]: 5 }),
    "repo/DISK_C/shop/SOURCE/MAIN.C": SHOP,
    "repo/DISK_C/shop/SOURCE/TRY.C": 'main() { printf("tried %d", sizeof(char *)); }',
    "repo/DISK_C/shop/SOURCE/HZK/FONT": "",
    "repo/DISK_C/shop/DATA/NAME.TXT": "tea",
  });
  const page = await site.open();
  await dropFolder(page, `${cwd}/repo`);
  await expectText(page, "tea C:\\SHOP\\SOURCE 4 1");
  const notice = await page.locator(".notice").textContent();
  for (const part of ["Borland C++ 3.1 in the huge model", "SOURCE/TRY.C", "DISK_C/BORLANDC/", "GONE.C"])
    expect(notice).toContain(part);
  const missing = page.locator(".missing-files");
  await expect.poll(() => missing.textContent()).toBe("The program could not find PIC\\LOGO.BMP.");
  await expectAccessible(page);

  await page.reload();
  await page.getByText("Borland C++ 3.1 · huge · SOURCE/").click();
  await page.getByLabel("Starts in").selectOption("");
  await button(page, "Run SOURCE/MAIN.C").click();
  await expectText(page, "tea C:\\SHOP 4 0");
  await page.getByRole("combobox", { name: /^Program/ }).selectOption("SOURCE/TRY.C");
  await expectText(page, "tried 2");
  expect(await missing.count()).toBe(0);
});

test("a design in SVGA is dropped, clicked through, edited, stopped at a breakpoint, and opened again", async () => {
  const files = filesIn("src/samples/templates/course").filter(([name]) => name !== "PROJECT.JSON");
  const sources = files.map(([name]) => name).filter((name) => name.endsWith(".C"));
  const { cwd, read } = inScratch({
    ...Object.fromEntries(files.map(([name, bytes]) => [`books/${name}`, bytes])),
    "books/BOOKS.PRJ": prjOf(sources, { [MODEL]: 4 }),
  });
  const [TEAL, RED, PAPER] = ["24,97,107", "255,0,0", "255,247,239"];
  const expectLeftEdge = (page, colour) => expect.poll(() => coloursAt(page, [[5, 470]])).toEqual([colour]);

  const page = await site.open();
  await dropFolder(page, `${cwd}/books`);
  await page.locator(".cm-content").waitFor();
  await expectLeftEdge(page, TEAL);
  const screen = page.locator("#screen canvas");
  const { width, height } = await screen.boundingBox();
  await screen.click({ position: { x: (750 * width) / 1024, y: (468 * height) / 768 } });
  await expectLeftEdge(page, PAPER);
  await press(page, "Z", "o", "o", "Enter");
  await expectStored(page, "books/BOOKS.DAT").toContain("Zoo");

  await page.getByRole("treeitem", { name: "SCREEN.H" }).click();
  await expectSource(page, "TEAL");
  await replaceSource(page, String(read("books/SCREEN.H")).replace("24, 96, 104", "255, 0, 0"));
  await page.getByRole("treeitem", { name: "MAIN.C" }).click();
  await page.locator(".cm-lineNumbers").getByText("21", { exact: true }).click();
  await button(page, "Run").click();
  await expect.poll(() => page.locator(".pointed").allTextContents()).toEqual([expect.stringContaining("PAGE_HOME")]);
  await expectStored(page, "books/SCREEN.H").toContain("255, 0, 0");

  const later = await page.context().newPage();
  const address = page.url();
  await page.close();
  await later.goto(address);
  await button(later, "Run").click();
  await later.locator(".pointed").waitFor();
  await button(later, "Continue").click();
  await expectLeftEdge(later, RED);
  await expectStored(later, "books/BOOKS.DAT").toContain("Zoo");
});
