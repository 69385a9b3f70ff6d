/** The rows of the panel under the code: places with their lines, and the entries of an outline. */
import type { Texts } from "../../../navigation/reader.ts";
import type { OutlineEntry, Span, SymbolKind } from "../../../navigation/symbols.ts";
import type { Position } from "../../widgets/code/code-editor.tsx";

export interface Place extends Position {
  readonly file: string;
}

export interface Row extends Place {
  /** The name or the match, with what stands before and after it. */
  readonly pieces: readonly [before: string, marked: string, after: string];
  readonly kind?: SymbolKind;
  readonly isNested?: boolean;
}

/** Of a long line, so many characters are shown before the match, and after it. */
const SHOWN = { before: 40, after: 160 };

/** Finds lines by counting on from the last offset, since offsets mostly come in order. */
function placer(texts: Texts): (file: string, offset: number) => Place {
  let last = { file: "", offset: 0, line: 1 };
  return (file, offset) => {
    const text = texts.get(file) ?? "";
    if (file !== last.file || offset < last.offset) last = { file, offset: 0, line: 1 };
    last = { file, offset, line: last.line + text.slice(last.offset, offset).split("\n").length - 1 };
    return { file, line: last.line, column: offset - text.lastIndexOf("\n", offset) };
  };
}

export function spanRows(texts: Texts, spans: readonly Span[]): Row[] {
  const placeOf = placer(texts);
  return spans.map(({ file, offset, length }) => {
    const text = texts.get(file) ?? "";
    const place = placeOf(file, offset);
    const before = text.slice(offset - place.column + 1, offset).trimStart();
    const [after] = text.slice(offset + length, offset + length + SHOWN.after).split("\n");
    const start = before.length > SHOWN.before ? `…${before.slice(-SHOWN.before)}` : before;
    return { ...place, pieces: [start, text.slice(offset, offset + length), after] };
  });
}

export function outlineRows(texts: Texts, entries: readonly OutlineEntry[]): Row[] {
  const placeOf = placer(texts);
  return entries.map(({ file, offset, name, detail, kind, isNested }) => ({
    ...placeOf(file, offset),
    pieces: ["", name, `  ${detail}`],
    kind,
    isNested,
  }));
}
