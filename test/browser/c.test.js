import { expect, test } from "vitest";
import {
  button,
  coloursAt,
  expectAccessible,
  expectText,
  openWith,
  press,
  storedFiles,
  useBrowser,
} from "../support/browser.js";

const site = useBrowser();

function drop(page, files) {
  return page.evaluate(
    (all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of all) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    Object.entries(files).map(([name, text]) => [name, [...Buffer.from(text, "latin1")]]),
  );
}

async function replaceSource(page, text) {
  await page.locator(".cm-content").click();
  await press(page, "Control+a");
  await page.keyboard.insertText(text);
}

test("dropped files in GBK run at once; edits are saved as one types; errors show in place", async () => {
  const page = await site.open();
  await drop(page, {
    "ni hao.c": '#include "Numbers_Here.h"\r\nmain(){printf("\xc4\xe3\xba\xc3%d",N);}\x1a',
    "numbers_here.h": "#define N 7",
  });
  await expectText(page, "你好7");
  expect(await page.locator(".cm-content").textContent()).toContain("你好");
  await replaceSource(page, "main() {\n  int a = 1\n  return b;\n}");
  await page.waitForSelector(".cm-lint-marker-error");
  expect(await page.locator(".messages").textContent()).toMatch(/NIHAO~1\.C:[23]:\d+[\s\S]*\^/);
  await expect.poll(async () => String(Buffer.from((await storedFiles(page))["NIHAO~1.C"]))).toContain("return b;\r\n");
  await expectAccessible(page);
});

test("Stop works in an endless loop, and a fault names its line in the page's language", async () => {
  const page = await site.open("?view=edit&cpu=unlimited", { locale: "zh-CN" });
  await button(page, "新建").click();
  await replaceSource(page, 'main() { puts("spinning"); for (;;); }');
  await button(page, "运行").click();
  await expectText(page, "spinning");
  await button(page, "停止").click();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("full-main")).length).toBe(0);
  await replaceSource(page, "int zero;\nmain() { return 1 / zero; }");
  await button(page, "运行").click();
  expect(await page.locator(".crash").textContent()).toMatch(/NEW1\.C:2:\d+.*[\u4e00-\u9fff]/);
});

test("TCC at the prompt runs a program that reads the keyboard, and comes back", async () => {
  const page = await openWith(site, { "sq.c": 'main(){int n;printf("n? ");scanf("%d",&n);printf("=%d",n*n);}' });
  await page.getByRole("link", { name: "DOS" }).click();
  await expectText(page, "C:\\>");
  await page.keyboard.type("tcc sq\n", { delay: 10 });
  await expectText(page, "n?");
  await page.keyboard.type("200\n", { delay: 10 });
  await expectText(page, /=-25536\nC:\\>/);
});

test("the mouse reaches a C program", async () => {
  const page = await site.open("?view=edit");
  await page.getByLabel("File").selectOption("PAINT.C");
  await button(page, "Run").click();
  const { x, y, width, height } = await page.locator("#screen").boundingBox();
  await expect
    .poll(
      async () =>
        new Set(
          await coloursAt(page, [
            [5, 5],
            [60, 10],
            [320, 300],
            [200, 470],
          ]),
        ).size,
    )
    .toBeGreaterThan(1);
  const before = await coloursAt(page, [[320, 240]]);
  await page.mouse.move(x + width * 0.4, y + height / 2);
  await page.mouse.down();
  await expect
    .poll(async () => {
      await page.mouse.move(x + width * 0.4, y + height / 2 + 0.5, { steps: 3 });
      await page.mouse.move(x + width * 0.6, y + height / 2 + 0.5, { steps: 3 });
      return coloursAt(page, [[320, 240]]);
    })
    .not.toEqual(before);
});

test("the Learn view steps a C program by line, with its variables, and rewinds it", async () => {
  const source =
    "int total;\nmain() {\n  int i;\n  for (i = 1; i < 99; i++) {\n    total += i;\n    delay(100);\n  }\n}\n";
  const page = await openWith(site, { "sum.c": source });
  await expect.poll(async () => Object.keys(await storedFiles(page))).toEqual(["SUM.C"]);
  await page.goto(`${site.server.url}?program=sum.c&view=learn`);
  const line = () => page.locator(".listing [aria-current]").textContent();
  await expect.poll(line).toContain("for (");
  await button(page, "Line").click();
  await expect.poll(line).toContain("total += i");
  await button(page, "Data").click();
  await button(page, "Run").click();
  const variables = async () => (await page.locator(".variables li").allTextContents()).join();
  await expect.poll(async () => Number(await page.getByLabel("Timeline").inputValue())).toBeGreaterThan(500);
  await page.getByLabel("Timeline").fill("250");
  await expect.poll(variables).toBe("i int 3,total int 6");
});
