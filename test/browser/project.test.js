import { expect, test } from "vitest";
import { button, expectAccessible, expectText, useBrowser } from "../support/browser.js";
import { inScratch } from "../support/command.js";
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
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [`${cwd}/repo`], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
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
