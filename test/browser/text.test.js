// Chinese in the page: an archive from a Chinese Windows, an input method, a paste, and converting the source.
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { button, drop, expectText, press, useBrowser } from "../support/browser.js";
import { expectSource, expectStored, replaceSource } from "../support/editor.js";
import { gbk } from "../support/gbk.js";

const site = useBrowser();

const ASKING = `main() {
  char name[40];
  printf("姓名:"); gets(name);
  printf("%d 键:", !strcmp(name, "张三a学校"));
  printf("%x", getch()); printf("%x.", getch());
}`;

test("a 7z opens, its program takes Chinese from an input method and a paste, and its source converts", async () => {
  const page = await site.open();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const cdp = await page.context().newCDPSession(page);
  const compose = async (syllables, text) => {
    await page.waitForSelector(".chinese-field:focus");
    await cdp.send("Input.imeSetComposition", { text: syllables, selectionStart: 0, selectionEnd: 0 });
    await cdp.send("Input.insertText", { text });
  };
  await drop(page, { "work.7z": readFileSync("test/fixtures/archives/locked-report.7z") });
  await expectText(page, "你好");
  await page.getByText(/report\.doc is left out: it is locked with a password/).waitFor();

  await replaceSource(page, ASKING);
  await press(page, "Control+F9");
  await compose("zhang'san", "张三");
  await press(page, "a");
  await page.evaluate(() => navigator.clipboard.writeText("学习😀"));
  await press(page, "Control+v", "Backspace");
  await page.getByText("This program cannot take 😀").waitFor();
  await compose("xiao", "校");
  await press(page, "Enter");
  await expectText(page, /姓名:张三a学校\s+1 键:/);
  await page.waitForSelector("#screen:focus");
  await button(page, "Type Chinese").click();
  await compose("hao", "好");
  await expectText(page, "键:bac3.");

  await page.getByLabel("Encoding").selectOption("convert to gbk");
  await button(page, "Convert").click();
  await expectStored(page, "work/界面.h").toBe('#define TITLE "\xc4\xe3\xba\xc3"\r\n');
  await expectSource(page, "张三a学校");
});

test("a task's pictures are found by paths with %20, Chinese and backslashes", async () => {
  const page = await site.open();
  const picture = readFileSync("src/page/public/icon-192.png");
  const task =
    "![a](my%20pic.png) ![b](img\\c.png) ![c](%E5%9B%BE.png) ![d](图.png) ![e](5%.png) [q](https://a.invalid/?a&amp;b)";
  const files = { "reference/R.C": Buffer.from("main(){}"), "cases/a.txt": new Uint8Array(), "task.md": gbk(task) };
  for (const name of ["my pic.png", "img/c.png", "图.png", "5%.png"]) files[name] = picture;
  await drop(page, { "week.zip": zipSync(files) });
  await expect.poll(() => page.locator(".task img").count()).toBe(5);
  expect(await page.locator(".task a").getAttribute("href")).toBe("https://a.invalid/?a&b");
});
