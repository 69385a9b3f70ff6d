import { EditorState } from "@codemirror/state";
import { describe, expect, test } from "vitest";
import { check } from "../../src/launch/check.ts";
import { grouped } from "../../src/page/editor/message-groups.ts";
import { mendedFiles } from "../../src/page/projects/mending.ts";
import { toggleBlockComments } from "../../src/page/widgets/code/block-comments.ts";
import { gbk } from "../support/gbk.js";

const PATH = "GAME/MAIN.C";
const diskOf = (bytes) => new Map([[PATH, new Uint8Array(Buffer.from(bytes))]]);

function mendsOf(disk, encoding) {
  return check({ sources: [PATH], folder: "GAME/", encoding }, disk).diagnostics.flatMap(({ mend }) => mend ?? []);
}

describe("a mend on the disk", () => {
  const MAIN = "int main(void) { return 0; }";

  test.each([
    ["keeps GBK and CR LF", gbk(`// 开始\r\n${MAIN}\r\n`), "gbk", gbk(`/* 开始 */\r\n${MAIN}\r\n`)],
    [
      "gives CR LF with its other edits",
      `#define A\n// a\n${MAIN}\n`,
      undefined,
      `#define A\r\n/* a */\r\n${MAIN}\r\n`,
    ],
    ["takes a byte order mark away", `\ufeff/* 开始 */${MAIN}`, undefined, `/* 开始 */${MAIN}`],
  ])("%s", (_, before, encoding, after) => {
    const disk = diskOf(before);
    expect(mendedFiles(disk, mendsOf(disk, encoding), encoding)).toEqual(diskOf(after));
  });

  test("says how it saves a file", () => {
    expect(mendsOf(diskOf(`\ufeff${MAIN}`))[0].title).toEqual({
      en: "Save with CR LF and no BOM",
      zh: "以 CR LF、无 BOM 保存",
    });
  });

  test("leaves a file that has been edited since", () => {
    const mends = mendsOf(diskOf(`// a\r\n${MAIN}`));
    expect(mendedFiles(diskOf(`int a;\r\n// a\r\n${MAIN}`), mends, undefined).size).toBe(0);
  });
});

describe("Ctrl+/ without // comments", () => {
  function toggled(doc, selection = { anchor: 0, head: doc.length }) {
    let state = EditorState.create({ doc, selection });
    toggleBlockComments({ state, dispatch: (change) => (state = change.state) });
    return state;
  }

  test.each([
    ["  a = 1;\n\n  b = 2;\n", "  /* a = 1; */\n\n  /* b = 2; */\n"],
    ["a = 1; /* one */", "/* a = 1; /\\* one *\\/ */"],
    ["/* a */ b /* c */", "/* /\\* a *\\/ b /\\* c *\\/ */"],
    ["a;\n/* b; /\\* c *\\/ */", "/* a; */\n/* /\\* b; /\\\\* c *\\\\/ *\\/ */"],
  ])("%j goes into comments and comes back", (plain, commented) => {
    expect(toggled(plain).doc.toString()).toBe(commented);
    expect(toggled(commented).doc.toString()).toBe(plain);
  });

  test("it takes // away too, and on an empty line puts the cursor in a new comment", () => {
    expect(toggled("  // a;").doc.toString()).toBe("  a;");
    const state = toggled("  ", { anchor: 2 });
    expect([state.doc.toString(), state.selection.main.head]).toEqual(["  /*  */", 5]);
  });
});

test("a long list has a row for each kind of warning, with those of style last and the open file's first", () => {
  const warning = (code, file) => ({ severity: "warning", code, file });
  const error = { severity: "error", code: "undeclared", file: "A.C" };
  const list = [error, { ...error }, warning("pro", "A.C"), warning("pia", "A.C"), warning("pia", "B.C")];
  const rows = (all) =>
    grouped(all, ({ file }) => file === "B.C").map((group) => group.map((each) => each.code + each.file));
  expect(rows(list)).toEqual([["undeclaredA.C"], ["undeclaredA.C"], ["piaB.C", "piaA.C"], ["proA.C"]]);
  expect(rows(list.slice(3))).toEqual([["piaA.C"], ["piaB.C"]]);
});
