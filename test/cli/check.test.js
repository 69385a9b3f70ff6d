import { join } from "node:path";
import { expect, test } from "vitest";
import { inScratch } from "../support/command.js";

const SLIPS = "int main(int n)\r\n{\r\n  if (n = 1) n++; // why\r\n  return n;\r\n}\r\n";
const FILE = join("game", "Main.c");

test("check prints a line for each message, with the path from here, and its status is the verdict", async () => {
  const { turbo } = inScratch({ [FILE]: SLIPS });
  const warning = `${FILE}:3:9: warning: this = assigns, and does not compare: was == meant? [pia]\n`;
  expect(await turbo("check", FILE)).toEqual({
    status: 1,
    stdout: `${FILE}:3:19: error: Turbo C 2.0 has no // comments: write /* … */ [slashComment]\n${warning}Turbo C 2.0 would not build ${FILE}: 1 error(s).\n`,
    stderr: "",
  });
  expect(await turbo("check", FILE, "--dialect", "bc31")).toMatchObject({
    status: 0,
    stdout: `${warning}Borland C++ 3.1 would build ${FILE}, with 1 warning(s).\n`,
  });
});

test("in Chinese, a line still has the word by which an editor knows its severity", async () => {
  const { turbo } = inScratch({ [FILE]: SLIPS });
  const { stdout } = await turbo("check", FILE, "--language", "zh");
  expect(stdout).toContain(`${FILE}:3:19: error: Turbo C 2.0 不支持 // 注释`);
  expect(stdout).toContain(`Turbo C 2.0 无法编译 ${FILE}：有 1 个错误。`);
});

test("--json gives a project's messages, and tells a refusal from an error", async () => {
  const header = join("game", "inc", "Keys.h");
  const { turbo } = inScratch({ [FILE]: '#include "KEYS.H"\r\nint main(void) { return k; }', [header]: "// why\r\n" });
  const { status, stdout } = await turbo("check", "game", "--dialect", "tc2", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    builds: false,
    diagnostics: [
      { file: FILE, line: 2, column: 25, severity: "error", code: "undeclared", message: "k is not declared" },
      expect.objectContaining({ file: header, line: 1, severity: "error", runsHere: true, code: "slashComment" }),
    ],
  });
});

test.each([
  [[], /check needs \.C or \.CPP files/],
  [["tetris2013"], /check needs \.C or \.CPP files/],
  [["NONE.C"], /NONE\.C/],
])("check %j is refused", async (args, message) => {
  expect(await inScratch().turbo("check", ...args)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
