/** CodeMirror on one file of the disk. Every change is saved at once. */
import { cpp } from "@codemirror/lang-cpp";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { fitsDisk } from "../../../../bios/disk.ts";
import type { Diagnostic } from "../../../compiler/diagnostics.ts";
import { decodeSource } from "../../../compiler/encoding.ts";
import { currentLanguage, type Pair, say, useLanguage } from "../../platform/language.ts";
import { notify } from "../../platform/notices.ts";
import { encodeSource, sourceFiles } from "../../platform/samples.ts";
import type { DiskStore } from "../../platform/storage/disk-store.ts";
import { withChanges } from "../../platform/storage/files.ts";
import { useStore } from "../../platform/store.ts";
import { codeHelp } from "./help/index.tsx";
import { setUnrunLines, unrunLines } from "./unrun-lines.ts";
import "./code.css";

const DISK_FULL: Pair = [
  "The disk is full, so {0} is not being saved. Delete a file to make room.",
  "磁盘已满，{0} 无法保存。请删除文件以腾出空间。",
];

const LOOK = [
  EditorView.theme({}, { dark: true }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.typeName], color: "#8fc7ff" },
      { tag: tags.comment, color: "#9fd0a5" },
      { tag: [tags.string, tags.character], color: "#ffc857" },
      { tag: tags.number, color: "#ffab91" },
      { tag: [tags.meta, tags.processingInstruction], color: "#dcaaff" },
    ]),
  ),
];

export interface Position {
  line: number;
  column: number;
}

function offsetOf(doc: Text, { line, column }: Position): number {
  const { from, to } = doc.line(Math.max(1, Math.min(doc.lines, line)));
  return Math.min(to, from + Math.max(0, column - 1));
}

function markOf(doc: Text, diagnostic: Diagnostic): Mark {
  const from = offsetOf(doc, diagnostic);
  const { severity, message, length } = diagnostic;
  return { from, to: Math.min(doc.length, from + length), severity, message: message[currentLanguage()] };
}

function save(disk: DiskStore, name: string, bytes: Uint8Array): void {
  const change = new Map([[name, bytes]]);
  if (fitsDisk(withChanges(disk.state.files, change))) disk.change(change);
  else notify("disk-full", { text: () => say(DISK_FULL, name), urgent: true });
}

interface Props {
  disk: DiskStore;
  file: string;
  diagnostics?: readonly Diagnostic[];
  /** A place to bring into view. */
  reveal?: Position;
  /** Lines to mark as never run. */
  unrun?: readonly number[];
}

export function CodeEditor({ disk, file, diagnostics, reveal, unrun }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<{ view: EditorView; file: string; bytes: Uint8Array | undefined }>();
  const bytes = sourceFiles(useStore(disk).files).get(file);
  const language = useLanguage();

  // The text is loaded anew for another file, or when something other than this editor has changed this one.
  useLayoutEffect(() => {
    const stored = sourceFiles(disk.state.files).get(file);
    if (!host.current || (editor.current?.file === file && editor.current.bytes === stored)) return;
    const view = editor.current?.view ?? new EditorView({ parent: host.current });
    const open = { view, file, bytes: stored };
    const saver = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      open.bytes = encodeSource(state.doc.toString());
      save(disk, file, open.bytes);
    });
    const label = EditorView.contentAttributes.of({ "aria-label": file, tabindex: "0" });
    const extensions = [basicSetup, cpp(), lintGutter(), codeHelp(), unrunLines(), LOOK, label, saver];
    view.setState(EditorState.create({ doc: stored ? decodeSource(stored) : "", extensions }));
    editor.current = open;
  }, [disk, file, bytes]);
  useEffect(() => (): void => editor.current?.view.destroy(), []);

  useEffect(() => {
    const view = editor.current?.view;
    const here = diagnostics?.filter((diagnostic) => diagnostic.file.toUpperCase() === file) ?? [];
    view?.dispatch(
      setDiagnostics(
        view.state,
        here.map((diagnostic) => markOf(view.state.doc, diagnostic)),
      ),
    );
  }, [diagnostics, file, language]);

  useEffect(() => {
    const view = editor.current?.view;
    if (!view || !reveal) return;
    const anchor = offsetOf(view.state.doc, reveal);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  }, [reveal]);
  useEffect(() => editor.current?.view.dispatch({ effects: setUnrunLines.of(unrun ?? []) }), [unrun]);
  return <div class="code-editor" ref={host} />;
}
