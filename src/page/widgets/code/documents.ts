/** The files that have been open in an editor. Each keeps its undo history and its place for as long as the page lives. */
import { type ChangeSpec, EditorState, type Extension, type StateEffect } from "@codemirror/state";
import { fitsDisk } from "../../../../bios/disk.ts";
import { decodeSource, encodingOf } from "../../../compiler/encoding.ts";
import { ENCODING_TITLES, UTF_8 } from "../../../program/encodings.ts";
import { type Pair, say } from "../../platform/language.ts";
import { dismiss, notify } from "../../platform/notices.ts";
import { storing } from "../../platform/projects/edits.ts";
import { encodeAnew, rewrite, Unencodable, UTF_8_MARK } from "../../platform/projects/source-bytes.ts";
import { projectOf, workspaceOf } from "../../platform/projects/workspace.ts";
import type { DiskStore } from "../../platform/storage/disk-store.ts";
import { withChanges } from "../../platform/storage/files.ts";

const DISK_FULL: Pair = [
  "The disk is full, so {0} is not being saved. Under Disk, delete files and empty the bin.",
  "磁盘已满，{0} 无法保存。请在“磁盘”中删除文件并清空回收站。",
];
const NOW_UTF_8: Pair = [
  "{1} has no character {2}, so {0} is saved as UTF-8 from now on.",
  "{1} 中没有字符 {2}，因此 {0} 从现在起以 UTF-8 保存。",
];

export interface Document {
  state: EditorState;
  /** What the disk held when the text was last read or saved. */
  bytes: Uint8Array | undefined;
  encoding: string;
  scroll?: StateEffect<unknown>;
}

const documents = new Map<string, Document>();

/** Replaces only what differs, so that the cursor and any marks elsewhere stay where they are. */
function changeBetween(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/**
 * The document of a file that holds these bytes. If something other than the editor has changed them, the text
 * follows as one more edit, which can be undone.
 */
export function documentFor(
  path: string,
  bytes: Uint8Array | undefined,
  named: string | undefined,
  extensions: Extension,
): Document {
  const known = documents.get(path);
  const encoding = encodingOf(bytes ?? new Uint8Array(), named);
  if (known && known.bytes === bytes && known.encoding === encoding) return known;
  const text = bytes ? decodeSource(bytes, encoding) : "";
  // Undoing a change of encoding would save the misread text.
  const keepsHistory = known && (known.bytes !== bytes || known.state.doc.toString() === text);
  const state = keepsHistory
    ? known.state.update({ changes: changeBetween(known.state.doc.toString(), text) }).state
    : EditorState.create({ doc: text, extensions });
  const document = { state, bytes, encoding, scroll: known?.scroll };
  documents.set(path, document);
  return document;
}

/** A file that is renamed takes its history along. */
export function moveDocument(from: string, to: string): void {
  const document = documents.get(from);
  documents.delete(from);
  if (document) documents.set(to, document);
}

function bytesOf(path: string, document: Document): Uint8Array {
  const text = document.state.doc.toString();
  try {
    return rewrite(document.bytes ?? new Uint8Array(), document.encoding, text);
  } catch (error) {
    if (!(error instanceof Unencodable)) throw error;
    const title = ENCODING_TITLES.get(document.encoding) ?? document.encoding;
    notify("encoding", { text: () => say(NOW_UTF_8, path, title, error.character) });
    document.encoding = UTF_8;
    return encodeAnew(text, UTF_8, UTF_8_MARK);
  }
}

/** Writes the text to the disk, in the encoding that it was read in. */
export function save(disk: DiskStore, path: string, document: Document, named: string | undefined): void {
  const bytes = bytesOf(path, document);
  const changes = new Map<string, Uint8Array | undefined>([[path, bytes]]);
  // An edit may leave too little to guess by. The project then names the encoding, so that the file reads as before.
  if (decodeSource(bytes, named) !== decodeSource(bytes, document.encoding)) {
    const workspace = workspaceOf(disk.state.files, projectOf(path));
    for (const [own, contents] of storing(workspace, { encoding: document.encoding })) changes.set(own, contents);
  } else {
    document.encoding = encodingOf(bytes, named);
  }
  if (!fitsDisk(withChanges(disk.state.files, changes))) {
    notify("disk-full", { text: () => say(DISK_FULL, path), urgent: true });
    return;
  }
  dismiss("disk-full");
  document.bytes = bytes;
  disk.change(changes);
}
