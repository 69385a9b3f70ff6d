/** Mends what only the real compiler would refuse, as far as that is safe, and tells what is left. */
import { applyMends } from "../compiler/check/mends.ts";
import type { Diagnostic } from "../compiler/index.ts";
import { check } from "../launch/check.ts";
import { UTF_8 } from "../program/encodings.ts";
import type { Project } from "../program/project.ts";

/** A mend may overlap another, or bring the next to light. */
const MAX_ROUNDS = 20;
/** MAKE.BAT makes the objects of BGI's files, and the text is in UTF-8 only while it is being checked. */
const NOT_IN_THE_COPY = ["unlinkedBgi", "longCharacter"];

export interface Mended {
  texts: Map<string, string>;
  /** Those that were mended. */
  mended: Diagnostic[];
  /** Those for which the real compiler will still refuse the program. */
  left: Diagnostic[];
}

function fileOf(text: string): Uint8Array {
  return new TextEncoder().encode(text.replaceAll("\n", "\r\n"));
}

export function mendRefusals(project: Project, given: ReadonlyMap<string, string>): Mended {
  const texts = new Map(given);
  const mended: Diagnostic[] = [];
  for (let round = 0; ; round++) {
    const files = new Map(Array.from(texts, ([path, text]) => [path, fileOf(text)]));
    const { diagnostics } = check({ ...project, encoding: UTF_8 }, files);
    const left = diagnostics.filter(({ severity, code }) => severity !== "warning" && !NOT_IN_THE_COPY.includes(code));
    const mendable = left.filter(({ mend }) => mend && mend.edits.length > 0);
    if (mendable.length === 0 || round === MAX_ROUNDS) return { texts, mended, left };
    for (const [path, text] of applyMends(mendable.flatMap(({ mend }) => mend ?? []))) texts.set(path, text);
    mended.push(...mendable);
  }
}
