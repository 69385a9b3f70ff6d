/**
 * A project that answers an assignment says so in a file of its own. So progress goes wherever the project does:
 * through a rename, the bin and the disk's export. `docs/formats.md` describes the fields.
 */
import * as v from "valibot";
import { bytesInMemory } from "../../../../bios/contents.ts";
import { checkShape, parseJson, rule, TRUE_OR_FALSE, versionRule } from "../../../program/json-file.ts";
import { concerning } from "../../../program/refusal.ts";
import { pathIn, projectFolders } from "../../projects/workspace.ts";
import type { Files } from "../../storage/files.ts";

export const PROGRESS_FILE = "PROGRESS.JSON";

const VERSION = 1;

export interface Progress {
  /** The assignment's id. */
  assignment: string;
  /** Whether the project has ever passed Check. */
  passed: boolean;
}

/** A project that has been started on an assignment. */
export interface Answer extends Progress {
  folder: string;
}

const schema = v.object(
  {
    version: v.literal(VERSION, versionRule(VERSION)),
    assignment: v.string(rule("must name an assignment", "必须是作业的名称")),
    passed: v.boolean(TRUE_OR_FALSE),
  },
  rule("is missing", "缺失"),
);

/** Throws a `Refusal` that names the field at fault. */
export function parseProgress(bytes: Uint8Array): Progress {
  const { assignment, passed } = concerning(PROGRESS_FILE, () =>
    checkShape(schema, parseJson(bytes), ["its content", "文件内容"]),
  );
  return { assignment, passed };
}

export function formatProgress({ assignment, passed }: Progress): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify({ version: VERSION, assignment, passed }, undefined, 2)}\n`);
}

/** The projects that answer this assignment, those that have passed first. */
export function answersTo(id: string, disk: Files): Answer[] {
  const answers: Answer[] = [];
  for (const folder of projectFolders(disk)) {
    const bytes = bytesInMemory(disk.get(pathIn(folder, PROGRESS_FILE)));
    try {
      if (bytes) answers.push({ ...parseProgress(bytes), folder });
    } catch {
      // What is wrong with the file is told when its project is opened.
    }
  }
  return answers.filter(({ assignment }) => assignment === id).sort((a, b) => Number(b.passed) - Number(a.passed));
}
