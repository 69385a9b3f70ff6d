import { expect, test } from "vitest";
import { Disk, run } from "../../src/cli/headless.ts";
import { bytes, tapeOf, typed } from "../support/machine.js";

function atPrompt(keys, files = { "A.TXT": "one\r\ntwo", "B.DAT": "2" }) {
  const disk = new Disk(
    Object.entries(files).map(([name, text]) => [name, typeof text === "string" ? bytes(text) : text]),
  );
  const { text } = run("dos", { disk, tape: tapeOf(keys) });
  return { screen: text.join("\n").trim(), names: disk.list().map(([name]) => name), disk };
}

test("DIR lists files, in any letter case and by pattern", () => {
  expect(atPrompt(typed("dIr")).screen).toMatch(/TETRIS2013[\s\S]*A\.TXT +8\nB\.DAT +1\n +2 file\(s\) +9 bytes/);
  expect(atPrompt(typed("dir *.dat")).screen).not.toContain("A.TXT");
});

test.each([
  ["GBK", bytes("\xd6\xd0\xce\xc4\r\n100%s\x1ahidden")],
  ["UTF-8 with a BOM", new Uint8Array(Buffer.from("\ufeff中文\n100%s"))],
  ["UTF-16", new Uint8Array(Buffer.from("\ufeff中文\r\n100%s", "utf16le"))],
])("TYPE shows %s", (_, file) => {
  expect(atPrompt(typed("type c:\\f.txt"), { "F.TXT": file }).screen).toContain("\n中文\n100%s\n\nC:\\>");
});

test("COPY asks before it overwrites", () => {
  expect(atPrompt(typed("copy *.txt *.bak")).disk.read("A.BAK")).toEqual(bytes("one\r\ntwo"));
  const answered = (answer) => atPrompt([...typed("copy b.dat a.txt"), answer]).disk.read("A.TXT").length;
  expect([answered("n"), answered("y")]).toEqual([8, 1]);
});

test("DEL deletes, and asks before it deletes several", () => {
  expect(atPrompt(typed("del a.txt")).names).toEqual(["B.DAT"]);
  expect(["n", "Y"].map((answer) => atPrompt([...typed("del *.*"), answer]).names.length)).toEqual([2, 0]);
});

test("REN, CLS, CHCP and HELP", () => {
  expect(atPrompt(typed("ren a.txt c.txt")).names).toEqual(["B.DAT", "C.TXT"]);
  expect(atPrompt(typed("dir", "cls")).screen).toBe("C:\\>");
  expect(atPrompt(typed("chcp 437", "type f"), { F: "\xd6\xd0" }).screen).toContain("╓╨");
  expect(atPrompt(typed("help")).screen).toMatch(/DIR[\s\S]*TYPE[\s\S]*COPY[\s\S]*DEL[\s\S]*TETRIS2010/);
});

test.each([
  ["frobnicate", "Bad command or file name"],
  ["type", "Required parameter missing"],
  ["del %s.txt", "File not found - %s.txt"],
  ["copy a.txt a.txt", "cannot be copied onto itself"],
  ["copy a.txt a b", "Too many parameters - b"],
  ["ren a.txt b.dat", "Duplicate file name"],
])("%s says: %s", (command, message) => {
  expect(atPrompt(typed(command))).toMatchObject({
    screen: expect.stringContaining(message),
    names: ["A.TXT", "B.DAT"],
  });
});

test("the line can be edited, and earlier ones brought back", () => {
  const last = (keys) => atPrompt(keys).screen.split("\n").pop();
  expect(last([..."xdrr", "Backspace", "ArrowLeft", "i", "Home", "Delete", "End", "!"])).toBe("C:\\>dir!");
  expect(last([...typed("one", "second"), "ArrowUp", "ArrowUp"])).toBe("C:\\>one");
  expect(last([...typed("one"), "ArrowUp", "ArrowDown", ..."x".repeat(100), "Escape", "y"])).toBe("C:\\>y");
});

test("a program's name starts it, and it comes back to the prompt with its history", () => {
  const { screen } = atPrompt([...typed("Tetris2010.EXE", "1"), "Escape", 100, "ArrowUp"]);
  expect(screen).toMatch(/分数[\s\S]*C:\\>Tetris2010.EXE$/);
});

test("TCC compiles and runs C files on the disk, or says why it cannot", () => {
  const files = { "A.C": 'main(){printf("%d",two());}', "B.C": "two(){return 2;}", "BAD.C": "main(){@}" };
  expect(atPrompt([...typed("tcc -ms a b.c graphics.lib"), 50], files).screen).toMatch(/\n2\nC:\\>$/);
  expect(atPrompt(typed("bad"), files).screen).toContain("BAD.C:1:8");
  expect(atPrompt(typed("tcc none"), files).screen).toContain("File not found - none");
});
