import { expect, test } from "vitest";
import { button, coloursAt, expectText, openWith, storedFiles, useBrowser } from "../support/browser.js";
import { newProject } from "../support/editor.js";

const site = useBrowser();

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
  await newProject(page, "Painting with the mouse");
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
