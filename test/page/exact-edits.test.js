import { expect, test } from "vitest";
import { decodeSource } from "../../src/compiler/encoding.ts";
import { fragileLines, withNamesReplaced } from "../../src/page/projects/exact-edits.ts";

const latin1 = (text) => new Uint8Array(Buffer.from(text, "latin1"));

function renamed(file, encoding) {
  const found = [...decodeSource(file, encoding).matchAll(/\bn(?=[;+])/g)];
  const edits = found.map(({ index }) => ({ from: index, to: index + 1, insert: "count" }));
  return withNamesReplaced(file, encoding, edits);
}

test.each([
  ["GBK whose second byte is the name", '"\x81n";n;/*\xd6\xd0\x81n*/n+1\r\n', "gbk"],
  ["half a character, mixed line ends and a Ctrl-Z", "n;/*\xd6 */\r\nn;\nn;\r\r\nn;\x1ajunk", "gbk"],
  ["UTF-8 with a mark", "\xef\xbb\xbfn;/*\xe4\xb8\xad\xf0\x9f\x98\x80*/n;\n", "gbk"],
])("a rename keeps the other bytes of %s", (_, written, encoding) => {
  expect(renamed(latin1(written), encoding)).toEqual(latin1(written.replace(/n(?=[;+])/g, "count")));
});

test("a rename keeps UTF-16", () => {
  const utf16 = (text) => new Uint8Array(Buffer.from(`\ufeff${text}`, "utf16le"));
  expect(renamed(utf16("/*中*/n;\r\n"))).toEqual(utf16("/*中*/count;\r\n"));
});

test("a line with half a character is fragile", () => {
  expect(fragileLines(latin1("/*\xd6\xd0*/\r\n/*\xd6\xd0\xce */\r\n"), "gbk")).toEqual([2]);
});
