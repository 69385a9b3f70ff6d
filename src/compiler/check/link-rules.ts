/** The rules of the real linker, which need all of a program's files. */
import type { MemoryModel } from "../../runtime/model.ts";
import type { Place } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { LIBRARY_BYTES, ownCodeBytes } from "../real-size.ts";
import type { FileReview } from "./file-review.ts";
import type { Findings } from "./findings.ts";
import { refuseUndeclared } from "./library-rules.ts";

/** `hasObjectFiles` says whether the project has any `.OBJ` or `.LIB`, which may hold BGIOBJ's names. */
export function checkLinking(findings: Findings, reviews: readonly FileReview[], hasObjectFiles: boolean): void {
  const definers = new Map<string, string>();
  const isDefined = ({ text }: Token): boolean =>
    reviews.some(({ functions, variables }) => functions.has(text) || variables.some((each) => each.text === text));
  for (const { subject, unlinked, bgiNames, variables } of reviews) {
    for (const use of unlinked) if (!isDefined(use)) refuseUndeclared(subject, use, use.text, findings);
    for (const use of hasObjectFiles ? [] : bgiNames)
      if (!isDefined(use)) findings.refuse(use, "unlinkedBgi", [use.text]);
    for (const variable of variables) {
      const first = definers.get(variable.text);
      if (first === undefined) definers.set(variable.text, subject.source.name);
      else findings.refuse(variable, "definedTwice", [variable.text, first, subject.source.name]);
    }
  }
}

const SEGMENT_KB = 64;

/** Only a warning, since the size of the real compiler's code is an estimate. */
export function checkCodeSize(findings: Findings, reviews: readonly FileReview[], model: MemoryModel): void {
  const kilobytes = (bytes: number): number => Math.round(bytes / 1024);
  const start = ({ subject: { source } }: FileReview): Place => ({ source, line: 1, offset: 0, length: 1 });
  if (model.code === "near") {
    const size = kilobytes(ownCodeBytes(reviews.map(({ code }) => code)) + LIBRARY_BYTES);
    if (size > SEGMENT_KB) findings.warn(start(reviews[0]), "code-size/program", size, model.name);
  }
  for (const review of reviews) {
    const size = kilobytes(ownCodeBytes([review.code]));
    if (size > SEGMENT_KB) findings.warn(start(review), "code-size/file", size);
  }
}
