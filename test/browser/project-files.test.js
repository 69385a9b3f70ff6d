// A project of many files in the editor, and the presses that must not destroy any.
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { button, drop, expectAccessible, expectText, press, useBrowser } from "../support/browser.js";
import { expectSource, expectStored, expectTabs } from "../support/editor.js";
import { bytes } from "../support/machine.js";

const site = useBrowser();

const MAIN = `#include <stdio.h>
main() {
    FILE *f = fopen("DATA\\\\LOG.DAT", "a");
    fputs("+", f);
    fclose(f);
    puts("saved");
    getch();
}
`;

/** One red pixel, in 24 bits. */
const BMP = Buffer.from(
  `424d3a000000000000003600000028000000010000000100000001001800${"00".repeat(24)}0000ff00`,
  "hex",
);

function design() {
  const files = {
    "MAIN.C": bytes(MAIN),
    "DATA/LOG.DAT": bytes("\xd1\xa7\xd0\xa3\n"),
    "DATA/RED.BMP": BMP,
    "DATA/SAVE.TXT": bytes("ab\0\x01"),
  };
  for (let n = 0; n < 200; n++) files[`WORDS/${n}.TXT`] = bytes("a");
  return zipSync(files);
}

test("a design is a tree whose data follows the program, under the debugger too, and no press deletes twice", async () => {
  const page = await site.open("?view=edit", { waits: false });
  await page.locator(".cm-content").waitFor();
  await drop(page, { "SHOP.zip": design() });
  await expectText(page, "saved");
  await page.getByRole("tree").focus();
  await press(page, "Home", "ArrowRight", "ArrowRight", "Enter");
  await expectSource(page, /^学校\+$/);
  await page.waitForSelector(".cm-focused");
  await page.keyboard.type("1");
  await expectStored(page, "SHOP/DATA/LOG.DAT").toBe("1\xd1\xa7\xd0\xa3\n+");
  await page.getByRole("treeitem", { name: "RED.BMP" }).click();
  await page.getByText("BMP · 1×1 · 24 bits a pixel").waitFor();
  await page.getByRole("treeitem", { name: "SAVE.TXT" }).click();
  await page.getByText(/61 62 00 01 +ab\.\./).waitFor();
  await page.getByRole("treeitem", { name: "WORDS" }).click();
  await page.getByRole("treeitem", { name: "9.TXT", exact: true }).waitFor();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(60);
  await expectAccessible(page);

  // With a breakpoint, Run is the debugger's. Stop keeps what the program has saved.
  await button(page, "MAIN.C").click();
  await page.locator(".cm-lineNumbers").getByText("7", { exact: true }).click();
  await button(page, "Run").click();
  await page.locator(".pointed").waitFor();
  await button(page, "DATA/LOG.DAT").click();
  await button(page, "Stop").click();
  await expectSource(page, /^1学校\+\+$/);

  await button(page, "Delete").dblclick();
  await expectTabs(page, "MAIN.C", "DATA/RED.BMP", "DATA/SAVE.TXT");
  await button(page, "DATA/RED.BMP").click();
  await button(page, "Delete").focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expectTabs(page, "MAIN.C", "DATA/SAVE.TXT");
  await button(page, "Projects").click();
  await button(page, "Empty the bin").dblclick();
  await button(page, "Delete these for good").waitFor();
  expect(await page.locator(".bin li").count()).toBe(2);
  await expectStored(page, "SHOP/MAIN.C").toBe(MAIN);
});
