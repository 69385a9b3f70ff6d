/** Measures and wraps the text of a chart. It is set in a face of fixed pitch, so no font is needed to measure it. */

export const FONT_SIZE = 12;
export const LINE_HEIGHT = 15;

/** Of a Latin letter. Any other character is taken to be as wide as a Chinese one. */
const LETTER_WIDTH = 0.6 * FONT_SIZE;

/** Pieces that are kept on one line if they fit: a word or one other character, with the closing marks after it. */
const PIECE = /\s*(?:[\w$.#%\\'"]+|[<>=!&|+-]+|\S)[(,;:)\]，。、；：！？）]*/gu;

/** XML can hold no control character, and no half of a surrogate pair. */
export function printable(text: string): string {
  return text.replace(/\s/g, " ").replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "?");
}

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += character < "\u0100" ? LETTER_WIDTH : FONT_SIZE;
  return width;
}

export function widestOf(lines: readonly string[]): number {
  return Math.max(0, ...lines.map(widthOf));
}

/** If there would be more than `mostLines`, the last of them ends with an ellipsis. */
export function wrap(text: string, width: number, mostLines: number = Number.POSITIVE_INFINITY): string[] {
  const lines = [""];
  const pieces = printable(text).match(PIECE) ?? [];
  for (const piece of pieces.flatMap((each) => (widthOf(each.trim()) > width ? [...each] : [each]))) {
    const longer = lines[lines.length - 1] + piece;
    if (widthOf(longer.trim()) <= width) lines[lines.length - 1] = longer.trimStart();
    else lines.push(piece.trimStart());
  }
  if (lines.length <= mostLines) return lines;
  return [...lines.slice(0, mostLines - 1), `${lines[mostLines - 1]}…`];
}
