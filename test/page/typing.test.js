import { expect, test } from "vitest";
import { openCalls } from "../../src/page/widgets/code/help/call-at.ts";

test.each([
  ["circle(320, ", "circle:1"],
  ["line(0, 0, getmaxx(), max(1, ", "line:3 max:1"],
  ['outtextxy(1, 2, "a, (b', "outtextxy:2"],
  ["putch(','); /* bar(1, */ gotoxy (\n  1,", "gotoxy:1"],
  ["bar((1 + 2", "bar:0 :0"],
  ["file.read(buffer, ", ":1"],
  ["circle(1, 2, 3)", ""],
  ["circle(1;\nx = ", ""],
])("after %j the open calls are %j", (text, calls) => {
  expect(
    openCalls(text)
      .map(({ name, argument }) => `${name}:${argument}`)
      .join(" "),
  ).toBe(calls);
});
