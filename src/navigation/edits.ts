/** Changes to a text, in the form that the editor takes. */

export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** The edits are in order, and do not overlap. */
export function edited(text: string, edits: readonly Edit[]): string {
  const pieces = edits.map(({ from, insert }, at) => text.slice(edits[at - 1]?.to ?? 0, from) + insert);
  return pieces.join("") + text.slice(edits.at(-1)?.to ?? 0);
}

/** Where what stood at an offset is after the edits. */
export function movedOffset(offset: number, edits: readonly Edit[]): number {
  const before = edits.filter(({ to }) => to <= offset);
  return before.reduce((moved, { from, to, insert }) => moved + insert.length - (to - from), offset);
}

/** The one edit that replaces all from the first difference to the last. */
export function editBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/** Finer: where the texts have as many lines, an edit for each line that differs. */
export function editsBetween(before: string, after: string): Edit[] {
  const oldLines = before.split("\n");
  const newLines = after.split("\n");
  if (oldLines.length !== newLines.length) return [editBetween(before, after)];
  const edits: Edit[] = [];
  let start = 0;
  for (const [at, line] of oldLines.entries()) {
    const { from, to, insert } = editBetween(line, newLines[at]);
    if (line !== newLines[at]) edits.push({ from: start + from, to: start + to, insert });
    start += line.length + 1;
  }
  return edits;
}
