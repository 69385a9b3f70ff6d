/** Works out what the panel lists, from the project as it is now. */
import { editsBetween, movedOffset } from "../../../navigation/edits.ts";
import type { Texts } from "../../../navigation/reader.ts";
import { findInFiles, type Query } from "../../../navigation/search.ts";
import { NO_NAME, type Span, type Spot } from "../../../navigation/symbols.ts";
import { filled } from "../../../program/refusal.ts";
import type { Pair } from "../../platform/language.ts";
import { nameInProject, notesIn } from "../../projects/workspace.ts";
import type { Listing, Navigation } from "./navigation.ts";
import { outlineRows, type Row, spanRows } from "./rows.ts";
import { textsOf } from "./snapshot.ts";

const WORDS = {
  references: ["References to {0}: {1}", "{0} 的引用：{1} 处"],
  definitions: ["Definitions of {0}: {1}", "{0} 的定义：{1} 处"],
  unread: ["{0}, where the compiler cannot tell what it means", "{0}（编译器无法判断其含义）"],
  found: ["Found: {0}", "找到 {0} 处"],
  outline: ["Symbols in {0}: {1}", "{0} 中的符号：{1} 个"],
  cutOff: ["{0}. The first {1} are shown.", "{0}，仅显示前 {1} 处。"],
} satisfies Record<string, Pair>;

const MOST_ROWS = 500;

export interface Group {
  readonly title?: Pair;
  readonly rows: readonly Row[];
}

export interface Results {
  readonly summary: Pair;
  readonly groups: readonly Group[];
}

/** Where a name was last seen, and the text of its file then. */
export interface Anchor {
  spot: Spot;
  text: string;
}

function byFile(texts: Texts, spans: readonly Span[], title: Pair = ["{0}", "{0}"]): Group[] {
  const rows = spanRows(texts, spans);
  return [...new Set(rows.map(({ file }) => file))].map((file) => ({
    title: filled(title, nameInProject(file)),
    rows: rows.filter((row) => row.file === file),
  }));
}

function spanResults(summary: Pair, texts: Texts, spans: readonly Span[], unread: readonly Span[] = []): Results {
  const known = spans.slice(0, MOST_ROWS);
  const groups = [...byFile(texts, known), ...byFile(texts, unread.slice(0, MOST_ROWS - known.length), WORDS.unread)];
  const isCutOff = spans.length + unread.length > MOST_ROWS;
  return { summary: isCutOff ? filled(WORDS.cutOff, summary, MOST_ROWS) : summary, groups };
}

/** The anchor follows the edits that have been made since. */
export async function nameResults(navigation: Navigation, kind: Listing["kind"], anchor: Anchor): Promise<Results> {
  const snapshot = await navigation.snapshot();
  const { texts } = snapshot;
  const { file, offset } = anchor.spot;
  const text = texts.get(file) ?? "";
  Object.assign(anchor, { text, spot: { file, offset: movedOffset(offset, editsBetween(anchor.text, text)) } });
  if (kind === "definitions") {
    const found = await navigation.worker.definitions(snapshot, anchor.spot);
    if (found) return spanResults(filled(WORDS.definitions, found.name, found.spans.length), texts, found.spans);
  } else {
    const found = await navigation.worker.references(snapshot, anchor.spot);
    if (found) {
      const { name, occurrences, unread } = found;
      // A macro of the library is known by its spelling alone.
      if (occurrences.length === 0) return spanResults(filled(WORDS.found, unread.length), texts, unread);
      return spanResults(filled(WORDS.references, name, occurrences.length), texts, occurrences, unread);
    }
  }
  return { summary: NO_NAME, groups: [] };
}

export async function searchResults(navigation: Navigation, query: Query): Promise<Results> {
  const { editor } = navigation;
  const notes = await textsOf(editor, notesIn(editor.workspace.files));
  const texts = new Map([...(await navigation.snapshot()).texts, ...notes]);
  const spans = findInFiles(texts, query);
  return spanResults(query.text === "" ? ["", ""] : filled(WORDS.found, spans.length), texts, spans);
}

export async function outlineResults(navigation: Navigation, filter: string): Promise<Results> {
  const { file = "" } = navigation.editor;
  const snapshot = await navigation.snapshot();
  const entries = await navigation.worker.outline(snapshot, file);
  const wanted = entries.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase()));
  const summary = filled(WORDS.outline, nameInProject(file), wanted.length);
  return { summary, groups: [{ rows: outlineRows(snapshot.texts, wanted) }] };
}
