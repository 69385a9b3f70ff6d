/** The rules of the real linker, which need all of a program's files. */
import type { Token } from "../lexer.ts";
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
