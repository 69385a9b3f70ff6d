/** Changes that make the real compiler take what it refuses, and leave the program's meaning as it is. */
import type { Edit, Mend } from "../diagnostics.ts";

function overlap(a: Edit, b: Edit): boolean {
  return a.from < b.to && b.from < a.to;
}

function isSameEdit(a: Edit, b: Edit): boolean {
  return a.from === b.from && a.to === b.to && a.insert === b.insert;
}

/**
 * The edits of one file's mends, in the order of the text. A mend that gets in the way of an earlier one, or repeats
 * it, is left out: check again to see whether it is still needed.
 */
export function editsOf(mends: readonly Mend[]): Edit[] {
  const taken: Edit[] = [];
  for (const { edits } of mends) {
    const isRepeated = edits.every((edit) => taken.some((other) => isSameEdit(edit, other)));
    if (!isRepeated && !edits.some((edit) => taken.some((other) => overlap(edit, other)))) taken.push(...edits);
  }
  return taken.sort((a, b) => a.from - b.from || a.to - b.to);
}

/** The edits are in the order of the text, and do not overlap. */
export function edited(text: string, edits: readonly Edit[]): string {
  const pieces = edits.map(({ from, insert }, at) => text.slice(edits[at - 1]?.to ?? 0, from) + insert);
  return pieces.join("") + text.slice(edits.at(-1)?.to ?? 0);
}

/** The new text of each file that the mends are for, by its name. */
export function applyMends(mends: readonly Mend[]): Map<string, string> {
  const sources = new Map(mends.map(({ source }) => [source.name, source.text]));
  const mended = ([name, text]: [string, string]): [string, string] => [
    name,
    edited(text, editsOf(mends.filter(({ source }) => source.name === name))),
  ];
  return new Map([...sources].map(mended));
}
