import { expect, test } from "vitest";
import { loadFont } from "../../src/cli/fonts.ts";
import { Launcher } from "../../src/launch/launcher.ts";
import { play } from "../../src/launch/play.ts";
import { tapeOf, typed } from "../support/machine.js";

test("the prompt changes its language in the middle of a line, and keeps its screen", () => {
  const tape = tapeOf(typed("nothing", "nothing"));
  const prompt = new Launcher({ hasEditor: false }).load("dos", { tape, files: new Map() });
  const onWait = ({ clock }) => clock.now > 100 && prompt.setLanguage("zh");
  const { text } = play(prompt, { tape, fonts: loadFont, onWait });
  expect(text.join("\n")).toMatch(/Bad command.*C:\\>nothing\s+命令或文件名错误/s);
});
