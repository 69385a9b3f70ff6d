// A project's files are read in one encoding, but for those that are plainly Unicode; and typed text equals the source's.
import { gbk as codec } from "iconv-lite/codecs";
import { expect, test } from "vitest";
import { decodeDos, fromBytes } from "../../bios/codepage.ts";
import { decodeSource } from "../../src/compiler/encoding.ts";
import { inScratch } from "../support/command.js";
import { gbk, joined } from "../support/gbk.js";

async function shown(files, ...args) {
  const { turbo, read } = inScratch(files);
  const { status, stderr } = await turbo("run", ...args, "--out", "out");
  expect(status, stderr).toBe(0);
  return String(read("out/screen.txt")).trimEnd();
}

const COMMENT = "/* 这是一个学生成绩管理系统的主程序 */\r\n";
const PROMPT = "请输入学生的姓名和成绩";

test.each(["哪", "楼", "遊戲", "学校"])("a header with only %s is read as the GBK beside it is", async (word) => {
  const files = { "M.C": gbk(`${COMMENT}#include "T.H"\r\nmain(){puts(T);}`), "T.H": gbk(`#define T "${word}"`) };
  expect(await shown(files, "M.C")).toBe(word);
});

test.each([[[]], [["--encoding", "gbk"]]])("UTF-8 and GBK files give a program the same bytes: %j", async (flags) => {
  const files = {
    "p/M.C": gbk(`${COMMENT}#include "U.H"\r\nmain(){printf("%s %d %d", U, strlen(U), strcmp(U, "分■"));}`),
    "p/U.H": '#define U "分■"',
  };
  expect(await shown(files, "p", ...flags)).toBe("分■ 4 0");
});

test.each([
  ["GBK", gbk, gbk("的").subarray(0, 1)],
  ["UTF-8", joined, joined("的").subarray(0, 2)],
])("half a character in a comment does not spoil a file in %s", async (_, encode, half) => {
  const file = joined(encode("/* 计算成绩"), half, encode(` */\r\nmain(){puts("${PROMPT}");}\r\n`));
  expect(await shown({ "M.C": file }, "M.C")).toBe(PROMPT);
});

test.each(["/* José, 20° */", "/* π α Ω */", "/* привет, мир */", "/* ╔═╗ */"])("%s in UTF-8 stays so", (text) => {
  expect(decodeSource(joined(text))).toBe(text);
});

test("every pair of GBK, and Windows 1252, read the same under any version of Node", () => {
  const leads = Array.from({ length: 126 }, (_, at) => 0x81 + at);
  const trails = Array.from({ length: 191 }, (_, at) => 0x40 + at).filter((byte) => byte !== 0x7f);
  const all = Uint8Array.from(leads.flatMap((lead) => trails.flatMap((trail) => [lead, trail])));
  expect(decodeDos(fromBytes(all), 936) === codec.decode(all)).toBe(true);
  expect(decodeSource(Uint8Array.of(0x20, 0x93, 0x80, 0x94), "windows-1252")).toBe(" “€”");
});

const echoing = (word) => `main(){char s[80]; gets(s); printf("%s %d", s, !strcmp(s, "${word}"));}`;

test.each([
  ["José", joined, joined],
  ["学校", gbk, gbk],
  ["学校", joined, gbk],
  ["楼", (text) => gbk(COMMENT + text), gbk],
  ["学校", gbk, joined],
  ["王喆", joined, gbk],
])("%s, typed, equals the source's: %#", async (word, source, typed) => {
  const screen = await shown(
    { "M.C": source(echoing(word)), "in.txt": typed(`${word}\n`) },
    "M.C",
    "--input",
    "in.txt",
  );
  expect(screen).toBe(`${word}\n${word} 1`);
});

test.each([
  ["学校", "学校"],
  ["王喆", "王喆"],
  ["学习\b校", "学校"],
])("%j is typed into a program that has no Chinese of its own", async (typed, line) => {
  const screen = await shown({ "M.C": echoing(""), "in.txt": gbk(`${typed}\n`) }, "M.C", "--input", "in.txt");
  expect(screen).toBe(`${line}\n${line} 0`);
});
