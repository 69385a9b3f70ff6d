/** `turbo-vga mark`: holds each submission against an assignment's reference, and writes the marks. */
import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { solve } from "../debug/assignment/answer-key.ts";
import { ASSIGNMENT_LIMITS, readAssignment } from "../debug/assignment/assignment.ts";
import { VERDICTS } from "../debug/assignment/check.ts";
import { formatCsv } from "../debug/marking/csv.ts";
import type { Mark } from "../debug/marking/mark.ts";
import { formatReport } from "../debug/marking/report.ts";
import { concerning } from "../program/refusal.ts";
import { encodePng } from "../worker/png.ts";
import { writeOutput } from "./files.ts";
import { loadFont } from "./fonts.ts";
import { readHeap } from "./heap.ts";
import { markAll } from "./mark-pool.ts";
import { oneOf, PROJECT_FLAGS, projectOptions, STRING, timeoutSeconds, wholeNumber } from "./options.ts";
import { showProgress } from "./progress.ts";

export const OPTIONS = { out: STRING, timeout: STRING, jobs: STRING, language: STRING, ...PROJECT_FLAGS } as const;

const MAX_JOBS = 256;
/** Each thread has its own compiler, and its own copy of the reference's pictures. */
const MAX_DEFAULT_JOBS = 8;

function nameOf(path: string): string {
  return basename(resolve(path));
}

function totalsOf(marks: readonly Mark[]): string {
  const counts = VERDICTS.map((verdict) => ({
    verdict,
    count: marks.filter((mark) => mark.verdict === verdict).length,
  }));
  return counts.flatMap(({ verdict, count }) => (count > 0 ? `${count} ${verdict}` : [])).join(", ");
}

export async function markCommand(args: string[]): Promise<void> {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [path, ...paths] = positionals;
  if (paths.length === 0) throw new Error("mark needs an assignment and at least one submission; see turbo-vga --help");
  const { out = "." } = flags;
  const timeout = timeoutSeconds(flags.timeout);
  const jobs = wholeNumber("jobs", flags.jobs, 1, MAX_JOBS) ?? Math.min(availableParallelism(), MAX_DEFAULT_JOBS);
  const language = oneOf("language", flags.language, ["en", "zh"]) ?? "en";
  const overrides = projectOptions(flags);

  const heap = readHeap(path, ASSIGNMENT_LIMITS);
  const key = concerning(path, () => solve(readAssignment(heap), { fonts: loadFont, timeout }, overrides));
  // A folder that cannot be made is better found before the work than after it.
  mkdirSync(out, { recursive: true });
  const submissions = paths.map((each) => ({ name: nameOf(each), path: each }));
  const marks = await markAll(submissions, { key, timeout }, jobs, showProgress(submissions.length));

  writeOutput(out, "marks.csv", formatCsv(marks, language));
  writeOutput(out, "index.html", formatReport(marks, { title: nameOf(path), key, language, encodePng }));
  console.log(`${totalsOf(marks)}. See ${join(out, "index.html")} and ${join(out, "marks.csv")}.`);
}
