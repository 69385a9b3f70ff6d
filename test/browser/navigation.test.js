// Finding one's way in a project, by keys and by mouse. What the answers are is tested in `test/navigation/`.
import { expect, test } from "vitest";
import { button, drop, expectAccessible, expectText, press, useBrowser } from "../support/browser.js";
import { expectSource, expectStored } from "../support/editor.js";
import { bytes } from "../support/machine.js";

const site = useBrowser();

const MAIN = '#include "GAME.H"\r\nmain() { puts("ready"); add(); }\r\n';
const GAME = '#include "GAME.H"\r\nstruct game game;\r\nvoid add(){game.score++;/* add \xb5\xc3\xb7\xd6 */}\r\n';
const HEADER = "struct game { int score, level; };\r\nextern struct game game;\r\nvoid add();\r\n";

test("definition and back, a rename and its undo, members, Format and the help's search", async () => {
  const page = await site.open("?view=edit", { waits: false });
  await page.locator(".cm-content").waitFor();
  await drop(page, { "MAIN.C": MAIN, "GAME.C": bytes(GAME), "GAME.H": HEADER });
  await expectText(page, "ready");
  const code = page.locator(".cm-content");
  await code.getByText("add", { exact: true }).click({ modifiers: ["Control"] });
  await expectSource(page, /void add/);
  await page.waitForSelector(".cm-focused");
  await press(page, "Alt+ArrowLeft");
  await expectSource(page, /main/);

  await press(page, "Shift+F12");
  await page.getByText("References to add: 3").waitFor();
  await expectAccessible(page);
  await press(page, "Escape", "F2");
  const name = page.getByRole("dialog").getByRole("textbox");
  await name.fill("game");
  await name.press("Enter");
  await page.getByText("That would clash with the game at GAME.C:2.").waitFor();
  await name.fill("win");
  await name.press("Enter");
  await expectStored(page, "MAIN/GAME.C").toBe(GAME.replace("add", "win"));
  await page.waitForSelector(".cm-focused");
  await press(page, "Control+z");
  await expectStored(page, "MAIN/GAME.C").toBe(GAME);

  await button(page, "GAME.C").click();
  await button(page, "Code").click();
  await page.getByRole("button", { name: "Format" }).click();
  await expectStored(page, "MAIN/GAME.C").toContain("{\r\n    game.score++; /* add \xb5\xc3\xb7\xd6 */\r\n}");
  await press(page, "Control+End");
  await page.keyboard.type("f() { game.");
  await expect.poll(() => page.locator(".cm-completionLabel").allTextContents()).toEqual(["level", "score"]);

  await press(page, "Shift+F1");
  await page.getByLabel("Search the help").fill("画圆");
  await page.locator(".help-index").getByText("circle", { exact: true }).waitFor();
});
