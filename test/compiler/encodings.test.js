// Source in the encodings that people really save it in, read by the compiler and saved by the editor.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fromBytes, toByteArray } from "../../bios/codepage-437.ts";
import { decodeSource, encodingOf } from "../../src/compiler/encoding.ts";
import { rewrite, Unencodable } from "../../src/page/projects/source-bytes.ts";
import { inScratch } from "../support/command.js";

const fixture = (name) => readFileSync(`test/fixtures/encodings/${name}`);
const latin1 = (text) => Buffer.from(text, "latin1");
const encodeAnew = (text, encoding) => rewrite(new Uint8Array(), encoding, text);
const asText = (bytes) => Buffer.from(bytes).toString("latin1");

async function run(name, ...flags) {
  const { turbo, read } = inScratch({ [name]: fixture(name) });
  const { status, stderr } = await turbo("run", name, "--out", "out", ...flags);
  return { stderr, screen: status === 0 ? String(read("out/screen.txt")) : undefined };
}

describe("running", () => {
  test.each([
    ["gbk5c.c", "你好世界乗"],
    ["gbkutf.c", "谢谢"],
    ["gbktrad.c", "遊戲結束"],
    ["parts437.c", "╔══╗\n╚══╝"],
    ["nbsp1252.c", "hi"],
    ["gbk_fwspace.c", "hi|2"],
    ["nulpad.c", "hi|2"],
  ])("%s needs no telling", async (name, shown) => {
    expect((await run(name)).screen.trimEnd()).toBe(shown);
  });

  test.each([["shade437.c", "437", "░▒▓█"]])(
    "%s is too short to judge, and runs with --encoding %s",
    async (name, encoding, shown) => {
      expect((await run(name, "--encoding", encoding)).screen.trimEnd()).toBe(shown);
    },
  );

  test.each([
    ["curly1252.c", /“ is a curly quote/],
    ["shy.c", /soft hyphen/],
    ["linenuma.c", /begin with their numbers/],
  ])("%s is refused with its cause", async (name, cause) => {
    expect((await run(name)).stderr).toMatch(cause);
  });

  test("an unknown encoding is refused", async () => {
    expect((await run("nulpad.c", "--encoding", "klingon")).stderr).toMatch(/--encoding must be .*gbk.*"klingon"/);
  });

  test("a byte order mark counts for more than the project's encoding", () => {
    expect(encodingOf(Buffer.from("\ufeff分"), "gbk")).toBe("utf-8");
  });
});

describe("saving", () => {
  const edited = (bytes, edit) => rewrite(bytes, encodingOf(bytes), edit(decodeSource(bytes)));

  test("a comment in an encoding that was guessed wrongly keeps its bytes", () => {
    const file = fixture("cp866.c");
    expect(asText(edited(file, (text) => `${text}x`))).toBe(`${asText(file)}x`);
  });

  test("a new line ends as the file's do, and its mark and its Ctrl-Z stay", () => {
    const add = (text) => `${text}好\n`;
    expect(asText(edited(latin1("\xef\xbb\xbfa\nb\r\n\x1a\0"), add))).toBe("\xef\xbb\xbfa\nb\r\n\xe5\xa5\xbd\n\x1a\0");
    expect(asText(edited(latin1("\xb7\xd6\xca\xfd\r\n"), add))).toBe("\xb7\xd6\xca\xfd\r\n\xba\xc3\r\n");
  });

  test.each(["utf-8", "gbk", "big5", "utf-16le", "utf-16be"])("%s reads back what was written", (encoding) => {
    expect(decodeSource(encodeAnew("你好\n", encoding), encoding)).toBe("你好\n");
  });

  test("a character that the encoding lacks is refused, not replaced", () => {
    expect(() => encodeAnew("好", "cp437")).toThrow(Unencodable);
  });

  test("text that is not edited is saved as the very same bytes, whatever they are", () => {
    const byte = fc.oneof(fc.constantFrom(10, 13, 26, 32, 92), fc.integer({ min: 1, max: 255 }));
    const encoding = fc.constantFrom("utf-8", "gbk", "cp437", "windows-1252");
    const property = fc.property(fc.array(byte, { maxLength: 40 }), encoding, (rest, named) => {
      const file = Uint8Array.from([47, ...rest]);
      expect(rewrite(file, named, decodeSource(file, named))).toEqual(file);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test("every byte keeps its value in a DOS string and back, after what looks like a byte order mark too", () => {
  const bytes = Uint8Array.from([0xff, 0xfe, ...Array(256).keys()]);
  expect(fromBytes(bytes)).toBe(String.fromCharCode(...bytes));
  expect(toByteArray(fromBytes(bytes))).toEqual(bytes);
});
