/** The files that have been open in an editor. Each keeps its undo history and its place for as long as the page lives. */

import { EditorState, type Extension, type StateEffect } from "@codemirror/state";
import { bytesInMemory } from "../../../../bios/contents.ts";
import { fitsDisk } from "../../../../bios/disk.ts";
import { decodeSource, encodingOf } from "../../../compiler/encoding.ts";
import { editsBetween } from "../../../navigation/edits.ts";
import { titleOfEncoding, UTF_8 } from "../../../program/encodings.ts";
import { type Pair, say } from "../../platform/language.ts";
import { dismiss, notify } from "../../platform/notices.ts";
import { noteEdits } from "../../projects/edit-journal.ts";
import { storing } from "../../projects/edits.ts";
import { recognisable } from "../../projects/encoding.ts";
import { encodeUtf8, rewrite, Unencodable, withUtf8Mark } from "../../projects/source-bytes.ts";
import { projectOf, workspaceOf } from "../../projects/workspace.ts";
import type { DiskStore } from "../../storage/disk-store.ts";
import { type Changes, type Files, withChanges } from "../../storage/files.ts";

const DISK_FULL: Pair = [
  "The disk is full, so {0} is not being saved. Under Disk, delete files and empty the bin.",
  "磁盘已满，{0} 无法保存。请在“磁盘”中删除文件并清空回收站。",
];
const UTF_8_MEANWHILE: Pair = [
  "{1} has no character {2}, so {0} is saved as UTF-8 until that is taken out of line {3}.",
  "{1} 中没有字符 {2}，因此 {0} 暂以 UTF-8 保存，直到第 {3} 行的这个字符被删除。",
];

export interface Document {
  state: EditorState;
  /** What the disk held when the text was last read or saved. */
  bytes: Uint8Array | undefined;
  /** The file as it was read. Each save starts from it, so that an edit which is undone leaves the very same bytes. */
  original: Uint8Array;
  /** What it was read in, and is saved in, whatever the edits leave to tell that by. */
  encoding: string;
  /** The encoding that its project had then. */
  ofProject: string | undefined;
  /** Whether the text has a character that its encoding lacks. */
  needsUtf8?: boolean;
  /** Whether the disk had no room for the text. */
  isUnsaved?: boolean;
  scroll?: StateEffect<unknown>;
}

const documents = new Map<string, Document>();

/**
 * The document of a file that holds these bytes. If something other than the editor has changed them, the text
 * follows as one more edit, which can be undone. Only what differs is replaced, so the cursor and the marks stay.
 */
export function documentFor(
  path: string,
  bytes: Uint8Array | undefined,
  ofProject: string | undefined,
  extensions: Extension,
): Document {
  const known = documents.get(path);
  if (known && known.bytes === bytes && known.ofProject === ofProject) return known;
  const original = bytes ?? new Uint8Array();
  const encoding = encodingOf(original, ofProject);
  const text = decodeSource(original, encoding);
  // Undoing a change of encoding would save the misread text.
  const keepsHistory = known && (known.bytes !== bytes || known.state.doc.toString() === text);
  const state = keepsHistory
    ? known.state.update({ changes: editsBetween(known.state.doc.toString(), text) }).state
    : EditorState.create({ doc: text, extensions });
  const document = { state, bytes, original, encoding, ofProject, scroll: known?.scroll };
  documents.set(path, document);
  return document;
}

/** A file that is renamed takes its history along. */
export function moveDocument(from: string, to: string): void {
  const document = documents.get(from);
  documents.delete(from);
  if (document) documents.set(to, document);
}

/**
 * Nothing that was typed is lost: while the file's encoding lacks a character of it, the file is in UTF-8. But an input
 * method's unfinished text, whose syllables may be parted by a thin space, can wait until it is finished.
 */
function bytesOf(path: string, document: Document, isComposing: boolean): Uint8Array | undefined {
  const { state, original, encoding, ofProject } = document;
  const text = state.doc.toString();
  try {
    const bytes = rewrite(original, encoding, text);
    if (document.needsUtf8) dismiss("encoding");
    document.needsUtf8 = false;
    return encoding === UTF_8 ? recognisable(bytes, ofProject) : bytes;
  } catch (error) {
    if (!(error instanceof Unencodable)) throw error;
    if (isComposing) return undefined;
    const { named, line } = error;
    const tell = (): string => say(UTF_8_MEANWHILE, path, titleOfEncoding(encoding), named, line);
    if (!document.needsUtf8) notify("encoding", { text: tell });
    document.needsUtf8 = true;
    return withUtf8Mark(encodeUtf8(text, original));
  }
}

/** A project that has not stored its encoding does so before an edit takes away what it was guessed by. */
function keepingEncoding(disk: Files, path: string, bytes: Uint8Array, { encoding, ofProject }: Document): Changes {
  if (!ofProject || encoding.startsWith("utf")) return new Map();
  const after = workspaceOf(new Map(disk).set(path, bytes), projectOf(path));
  return after.stored.encoding === ofProject ? new Map() : storing(after, { encoding: ofProject });
}

/** Writes the text to the disk, in the encoding that it was read in. */
export function save(disk: DiskStore, path: string, document: Document, isComposing = false): void {
  const { files } = disk.state;
  const bytes = bytesOf(path, document, isComposing);
  if (!bytes) return;
  const changes = new Map(keepingEncoding(files, path, bytes, document)).set(path, bytes);
  if (!fitsDisk(withChanges(files, changes))) {
    document.isUnsaved = true;
    notify("disk-full", { text: () => say(DISK_FULL, path), urgent: true });
    return;
  }
  document.isUnsaved = false;
  document.bytes = bytes;
  if (unsavedOn(files).length === 0) dismiss("disk-full");
  noteEdits(files, changes);
  disk.change(changes);
}

/** The documents whose text the disk had no room for, unless their files have gone or changed since. */
function unsavedOn(disk: Files): [path: string, document: Document][] {
  return [...documents].filter(([path, { isUnsaved, bytes }]) => isUnsaved && bytesInMemory(disk.get(path)) === bytes);
}

/** Saves what the disk had no room for, if it has now. */
function saveUnsaved(disk: DiskStore): void {
  for (const [path, document] of unsavedOn(disk.state.files)) save(disk, path, document);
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
