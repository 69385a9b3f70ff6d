/** Among the compiler's messages: what is wrong with the project's list of files, and what is not compiled. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { describeListing, describeUncompiled, uncompiledSources } from "../../project/notes.ts";
import { type Pair, say } from "../platform/language.ts";
import { foundAs, nameInProject } from "../projects/workspace.ts";
import type { EditorContext } from "./editor-context.ts";
import { setOptions } from "./options.tsx";

const COMPILE: Pair = ["Compile {0} too", "同时编译 {0}"];

/** A source that is left out is named while it is open, or while the program does not build without it. */
export function ProjectNotes({ editor, hasErrors }: { editor: EditorContext; hasErrors: boolean }): JSX.Element | null {
  const { workspace, file = "" } = editor;
  const { code, found } = workspace;
  const uncompiled = useMemo(() => uncompiledSources(code, found), [code, found]);
  const program = foundAs(workspace, editor.program);
  if (!program) return null;
  const open = uncompiled.find((name) => name === nameInProject(file));
  const named = hasErrors ? uncompiled : uncompiled.filter((name) => name === open);
  const notes = [...describeListing(code, program, found), ...describeUncompiled(named, program)];
  return (
    <>
      {notes.map((note) => (
        <p key={note[0]}>{say(note)}</p>
      ))}
      {open && (
        <button type="button" onClick={() => setOptions(editor, { sources: [...program.sources, open] })}>
          <u>{say(COMPILE, open)}</u>
        </button>
      )}
    </>
  );
}
