/** What the compiler says of the project. A click on a message goes to its place. */
import type { ComponentChildren, JSX } from "preact";
import { type Diagnostic, formatDiagnostic } from "../../compiler/diagnostics.ts";
import { isNameOf } from "../../program/probe.ts";
import { currentLanguage, type Pair, say } from "../platform/language.ts";
import { nameInProject, projectOf } from "../projects/workspace.ts";
import { Scroller } from "../widgets/workbench.tsx";
import type { EditorContext } from "./editor-context.ts";
import { ProjectNotes } from "./project-notes.tsx";

const WORDS = {
  messages: ["The compiler's messages", "编译器消息"],
  noSource: ["This project has no .C or .CPP file. Add one with +.", "这个项目没有 .C 或 .CPP 文件，点 + 新建一个。"],
  looking: ["Compiling…", "正在编译…"],
  clean: [
    "It compiles. Ctrl+F9 runs it, and F1 explains the function at the cursor.",
    "编译通过。按 Ctrl+F9 运行，按 F1 查看光标处函数的说明。",
  ],
} satisfies Record<string, Pair>;

export function goTo({ workspace, show }: EditorContext, diagnostic: Diagnostic): void {
  const path = workspace.tabs.find((each) => isNameOf(diagnostic.file, each));
  if (path) show(path, diagnostic);
}

/** Within a project, its folder goes without saying. */
function shortened({ workspace }: EditorContext, diagnostic: Diagnostic): Diagnostic {
  const isOwn = projectOf(diagnostic.file) === workspace.folder;
  return isOwn ? { ...diagnostic, file: nameInProject(diagnostic.file) } : diagnostic;
}

function summaryOf(
  { workspace, program }: EditorContext,
  diagnostics: readonly Diagnostic[] | undefined,
): Pair | undefined {
  if (workspace.problem) return workspace.problem;
  if (!program) return WORDS.noSource;
  if (!diagnostics) return WORDS.looking;
  return diagnostics.length === 0 ? WORDS.clean : undefined;
}

interface Props {
  editor: EditorContext;
  diagnostics?: readonly Diagnostic[];
  /** The message of a fault that the program has run into. It takes the place of any word that all is well. */
  fault?: ComponentChildren;
}

export function Messages({ editor, diagnostics, fault }: Props): JSX.Element {
  const language = currentLanguage();
  const summary = summaryOf(editor, diagnostics);
  return (
    <Scroller class="messages" label={say(WORDS.messages)}>
      {fault || (summary && <p class={editor.workspace.problem && "error"}>{say(summary)}</p>)}
      <ProjectNotes editor={editor} hasErrors={diagnostics?.some(({ severity }) => severity === "error") === true} />
      {diagnostics?.map((diagnostic, at) => (
        <button key={at} type="button" class={diagnostic.severity} onClick={() => goTo(editor, diagnostic)}>
          {formatDiagnostic(shortened(editor, diagnostic), language)}
        </button>
      ))}
    </Scroller>
  );
}
