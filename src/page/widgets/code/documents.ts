/** The files that have been open in an editor. Each keeps its undo history and its place for as long as the page lives. */
import { type ChangeSpec, EditorState, type Extension, type StateEffect } from "@codemirror/state";
import { bytesInMemory, readBytes } from "../../../../bios/contents.ts";
import { fitsDisk } from "../../../../bios/disk.ts";
import { decodeSource, encodingOf } from "../../../compiler/encoding.ts";
import { ENCODING_TITLES, UTF_8 } from "../../../program/encodings.ts";
import { type Pair, say } from "../../platform/language.ts";
import { dismiss, notify } from "../../platform/notices.ts";
import { storing } from "../../platform/projects/edits.ts";
import { encodeAnew, rewrite, Unencodable, UTF_8_MARK, withUtf8Mark } from "../../platform/projects/source-bytes.ts";
import { isCode, projectOf, workspaceOf } from "../../platform/projects/workspace.ts";
import type { DiskStore } from "../../platform/storage/disk-store.ts";
import { type Changes, type Files, withChanges } from "../../platform/storage/files.ts";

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
  /** Whether the disk had no room for the text. */
  isUnsaved?: boolean;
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

/**
 * An edit may leave too little to guess a file's encoding by. The project then names it, so that the file reads as
 * before. Its other files in UTF-8 get the byte order mark, which counts for more than that name.
 */
function namingEncoding(disk: Files, path: string, encoding: string): Changes {
  const workspace = workspaceOf(disk, projectOf(path));
  const changes = new Map(storing(workspace, { encoding }));
  for (const other of workspace.tabs.filter((each) => each !== path && isCode(each))) {
    const bytes = readBytes(disk.get(other)) ?? new Uint8Array();
    const wouldBeMisread = encodingOf(bytes) === UTF_8 && decodeSource(bytes) !== decodeSource(bytes, encoding);
    if (wouldBeMisread) changes.set(other, withUtf8Mark(bytes));
  }
  return changes;
}

/** Writes the text to the disk, in the encoding that it was read in. */
export function save(disk: DiskStore, path: string, document: Document, named: string | undefined): void {
  const { files } = disk.state;
  const bytes = bytesOf(path, document);
  const readsAsBefore = decodeSource(bytes, named) === decodeSource(bytes, document.encoding);
  const changes = new Map(readsAsBefore ? [] : namingEncoding(files, path, document.encoding)).set(path, bytes);
  if (!fitsDisk(withChanges(files, changes))) {
    document.isUnsaved = true;
    notify("disk-full", { text: () => say(DISK_FULL, path), urgent: true });
    return;
  }
  if (readsAsBefore) document.encoding = encodingOf(bytes, named);
  document.isUnsaved = false;
  document.bytes = bytes;
  if (unsavedOn(files).length === 0) dismiss("disk-full");
  disk.change(changes);
}

/** The documents whose text the disk had no room for, unless their files have gone or changed since. */
function unsavedOn(disk: Files): [path: string, document: Document][] {
  return [...documents].filter(([path, { isUnsaved, bytes }]) => isUnsaved && bytesInMemory(disk.get(path)) === bytes);
}

/** Saves what the disk had no room for, if it has now. */
function saveUnsaved(disk: DiskStore): void {
  for (const [path, document] of unsavedOn(disk.state.files)) {
    save(disk, path, document, workspaceOf(disk.state.files, projectOf(path)).stored.encoding);
  }
}

/** A new file of the same name must not get a deleted one's text by Undo. */
function forgetDeleted(disk: DiskStore): void {
  let before = disk.state.files;
  disk.watch(({ files }) => {
    for (const path of documents.keys()) if (before.has(path) && !files.has(path)) documents.delete(path);
    before = files;
  });
}

let isGuarding = false;

/** From now on, text is saved as soon as there is room, and the browser asks before it closes a page with any unsaved. */
export function guardDocuments(disk: DiskStore): void {
  if (isGuarding) return;
  isGuarding = true;
  forgetDeleted(disk);
  // The change that has made room is passed on to everyone first.
  disk.watch(() => queueMicrotask(() => saveUnsaved(disk)));
  window.addEventListener("beforeunload", (event) => {
    if (disk.hasUnsaved || unsavedOn(disk.state.files).length > 0) event.preventDefault();
  });
}
