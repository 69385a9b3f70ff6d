// The PC as a compiled program meets it.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runC } from "../compiler/support.js";

describe.each(["test/reference/pc", "test/probes/pc"])("as under Turbo C 2.0: %s", (folder) => {
  test.each(readdirSync(folder).filter((name) => name.endsWith(".c")))("%s", (name) => {
    const expected = readFileSync(`${folder}/${name.replace(/c$/, "out")}`, "latin1");
    expect(runC(readFileSync(`${folder}/${name}`)).printed).toBe(expected);
  });
});
