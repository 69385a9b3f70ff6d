import { expect, test } from "vitest";
import { button, coloursAt, expectText, openWith, useBrowser } from "../support/browser.js";
import { newProject } from "../support/editor.js";

const site = useBrowser();

test("TCC at the prompt runs a program that reads the keyboard, and comes back", async () => {
  const page = await openWith(site, { "sq.c": 'main(){int n;printf("n? ");scanf("%d",&n);printf("=%d",n*n);}' });
  await page.getByRole("link", { name: "DOS" }).click();
  await page.getByText("Self-test").waitFor({ state: "detached" });
  await expectText(page, "C:\\>");
  await page.keyboard.type("tcc sq\n", { delay: 10 });
  await expectText(page, "n?");
  await page.keyboard.type("200\n", { delay: 10 });
  await expectText(page, /=-25536\nC:\\>/);
  await page.goBack();
  expect(page.url()).toContain("program=dos");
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
