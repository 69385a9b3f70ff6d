/**
 * Says what the real compiler of a dialect would make of a program. The compiler reads it as it does for Run, with a
 * review of each file listening, and the rules in this folder add refusals and warnings to its own messages.
 */
import { DIALECTS } from "../../program/dialect.ts";
import { dialectOf } from "../../program/project.ts";
import { parseSwitches } from "../../program/switches.ts";
import { MODELS } from "../../runtime/model.ts";
import type { Diagnostic, SourceFile } from "../diagnostics.ts";
import { type CompileOptions, type CProgram, compile } from "../index.ts";
import type { MessageKey } from "../messages/index.ts";
import type { Reviewer } from "../symbols/review.ts";
import { FileReview } from "./file-review.ts";
import { textOf } from "./file-text.ts";
import { Findings } from "./findings.ts";
import { checkCodeSize, checkLinking } from "./link-rules.ts";
import { STRICTNESS } from "./strictness.ts";
import { checkBytes, checkCharacters } from "./text-rules.ts";

export interface CheckOptions extends CompileOptions {
  /** Whether the project has an `.OBJ` or a `.LIB`. */
  hasObjectFiles?: boolean;
}

export interface Verdict {
  /** Whether the real compiler would build it. */
  builds: boolean;
  /** The errors, then the refusals, then the warnings; each by file and place. */
  diagnostics: Diagnostic[];
  /** There is one unless there is an error. */
  program?: CProgram;
}

/** Borland's codes for those of the compiler's own warnings that it gives too. */
const BORLAND_CODES: Readonly<Record<string, string | undefined>> = {
  mixedPointer: "eas",
  temporaryBound: "lvc",
  constObject: "ncf",
  prefixAsPostfix: "pre",
} satisfies Partial<Record<MessageKey, string>>;

const SEVERITY_ORDER: readonly Diagnostic["severity"][] = ["error", "refusal", "warning"];

function placeOf({ file, line, column }: Diagnostic): string {
  return `${line}:${column}:${file}`;
}

/** A header's findings come with each file that includes it, and a macro may repeat its argument. */
function withoutRepeats(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return [...new Map(diagnostics.map((each) => [`${placeOf(each)}\n${each.message.en}`, each])).values()];
}

/** Whether `#pragma warn -pia`, or the like, has turned a warning off in its file. */
function silencer(files: Iterable<SourceFile>): (warning: Diagnostic) => boolean {
  const pragmas = [...files].flatMap(({ name, text }) =>
    [...text.matchAll(/^[ \t]*#[ \t]*pragma[ \t]+warn[ \t]+([-+.])([\w-]+)/gm)].map(({ 1: sign, 2: code, index }) => ({
      file: name,
      line: text.slice(0, index).split("\n").length,
      code,
      isOff: sign === "-",
    })),
  );
  return ({ file, line, code }) =>
    pragmas.findLast((each) => each.file === file && each.code === code && each.line < line)?.isOff === true;
}

/** Where a rule has spoken, the compiler's own warning would say the same again. An error makes warnings unreliable. */
function merged(own: readonly Diagnostic[], found: readonly Diagnostic[], files: Iterable<SourceFile>): Diagnostic[] {
  const spokenFor = new Set(found.map(placeOf));
  const errors = own.filter(({ severity }) => severity === "error");
  const refusals = found.filter(({ severity }) => severity === "refusal");
  const ownWarnings = own
    .filter((each) => each.severity === "warning" && !spokenFor.has(placeOf(each)))
    .map((each) => ({ ...each, code: BORLAND_CODES[each.code] ?? each.code }));
  const isSilenced = silencer(files);
  const warnings = [...ownWarnings, ...found.filter(({ severity }) => severity === "warning")];
  return withoutRepeats([
    ...errors,
    ...refusals,
    ...(errors.length > 0 ? [] : warnings.filter((each) => !isSilenced(each))),
  ]);
}

function inOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const files = [...new Set(diagnostics.map(({ file }) => file))];
  const rank = ({ severity }: Diagnostic): number => SEVERITY_ORDER.indexOf(severity);
  const byPlace = (a: Diagnostic, b: Diagnostic): number =>
    files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column;
  // The compiler's first error stays the first, since the others may follow from it.
  return diagnostics.toSorted((a, b) => rank(a) - rank(b) || (a.severity === "error" ? 0 : byPlace(a, b)));
}

/** A `cache` among the options must serve only checks. */
export function checkProgram(names: readonly string[], options: CheckOptions): Verdict {
  const dialect = dialectOf({ ...options, sources: names });
  const reviews = new Map<string, FileReview>();
  const reviewer: Reviewer = {
    begin(source, isCpp) {
      const review = new FileReview(source, isCpp, dialect);
      reviews.set(source.name, review);
      return review;
    },
    keep(review) {
      if (review instanceof FileReview) reviews.set(review.subject.source.name, review);
    },
  };
  const { diagnostics: own, program } = compile(names, { ...options, reviewer });
  const all = [...reviews.values()];
  const files = new Set(all.flatMap(({ subject }) => [...subject.ownFiles]));
  const ofProgram = new Findings(DIALECTS[dialect].title);
  const { nestedComments } = parseSwitches(options.switches);
  for (const file of files) {
    const bytes = options.read(file.name) ?? new Uint8Array();
    checkBytes(ofProgram, STRICTNESS[dialect], file, bytes);
    checkCharacters(ofProgram, textOf(file, nestedComments), bytes);
  }
  if (program) {
    checkLinking(ofProgram, all, options.hasObjectFiles ?? false);
    checkCodeSize(ofProgram, all, MODELS[options.model ?? "small"]);
  }
  const found = [...all.flatMap((review) => review.findings(nestedComments)), ...ofProgram.all];
  const diagnostics = inOrder(merged(own, found, files));
  return { builds: diagnostics.every(({ severity }) => severity === "warning"), diagnostics, program };
}
