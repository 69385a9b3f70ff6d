// A project that lists its files takes in the sources that come to it.
import { describe, expect, test } from "vitest";
import { deletionsOn } from "../../src/page/projects/bin.ts";
import * as edits from "../../src/page/projects/edits.ts";
import { workspaceOf } from "../../src/page/projects/workspace.ts";
import { withChanges } from "../../src/page/storage/files.ts";
import { uncompiledSources } from "../../src/project/notes.ts";
import { heapOf } from "../support/command.js";
import { prjOf } from "../support/prj.js";

const MAIN = "main() {}";
const PART = "f() {} g() {}";

class Project {
  constructor(list) {
    this.disk = heapOf({ "P/A.C": PART, "P/MAIN.C": MAIN, "P/UNLISTED.C": "", ...list });
  }

  get workspace() {
    return workspaceOf(this.disk, "P");
  }

  get sources() {
    return this.workspace.found[0].sources;
  }

  do(edit, ...args) {
    const made = edit(this.disk, this.workspace, ...args);
    this.disk = withChanges(this.disk, made.changes ?? made);
  }

  bringBack() {
    this.do((disk) => edits.restored(disk, deletionsOn(disk)[0]));
  }
}

describe.each([
  ["its own file", { "P/PROJECT.JSON": '{"sources": ["A.C", "MAIN.C"]}' }],
  ["a .PRJ", { "P/G.PRJ": "A.C\r\nMAIN.C" }],
  ["a binary .PRJ", { "P/G.PRJ": prjOf(["A.C", "MAIN.C"]) }],
])("listed in %s", (_, list) => {
  test("a new source is compiled, and so is one that is dropped", () => {
    const project = new Project(list);
    project.do(edits.newFile, "NEW.C", new Uint8Array());
    project.do(edits.addedFiles, heapOf({ "B.C": "h() {}", "B.H": "" }));
    expect(project.sources).toEqual(["A.C", "MAIN.C", "NEW.C", "B.C"]);
  });

  test.each(["A.C", "MAIN.C"])("%s is compiled when it is back from the bin", (name) => {
    const project = new Project(list);
    project.do(edits.deletedFile, `P/${name}`);
    expect(project.sources).not.toContain(name);
    project.bringBack();
    expect(project.sources.toSorted()).toEqual(["A.C", "MAIN.C"]);
  });

  test("a renamed source is compiled if it was before", () => {
    const project = new Project(list);
    project.do(edits.renamedFile, "P/A.C", "Z.C");
    project.do(edits.renamedFile, "P/UNLISTED.C", "STILL.C");
    expect(project.sources.toSorted()).toEqual(["MAIN.C", "Z.C"]);
  });

  test("what would be linked twice stays out, and can be named", () => {
    const project = new Project(list);
    project.do(edits.addedFiles, heapOf({ "A2.C": PART, "OTHER.C": MAIN, "B.C": '#include "C.C"', "C.C": "c() {}" }));
    expect(project.sources).toEqual(["A.C", "MAIN.C", "B.C"]);
    const { code, found } = project.workspace;
    expect(uncompiledSources(code, found)).toEqual(["A2.C", "OTHER.C", "UNLISTED.C"]);
  });
});
