/** What the compiler says of the project, and what the real one would. A click on a message goes to its place. */
import type { ComponentChildren, JSX } from "preact";
import type { Diagnostic } from "../../compiler/diagnostics.ts";
import { DIALECTS } from "../../program/dialect.ts";
import { isNameOf } from "../../program/probe.ts";
import { dialectOf } from "../../program/project.ts";
import { type Pair, say } from "../platform/language.ts";
import { Scroller } from "../widgets/workbench.tsx";
import type { EditorContext } from "./editor-context.ts";
import { grouped } from "./message-groups.ts";
import { MendButton, MessageGroup } from "./message-rows.tsx";
import { ProjectNotes } from "./project-notes.tsx";

const WORDS = {
  messages: ["The compiler's messages", "编译器消息"],
  noSource: ["This project has no .C or .CPP file. Add one with +.", "这个项目没有 .C 或 .CPP 文件，点 + 新建一个。"],
  looking: ["Compiling…", "正在编译…"],
  clean: [
    "It compiles. Ctrl+F9 runs it, and F1 explains the function at the cursor.",
    "编译通过。按 Ctrl+F9 运行，按 F1 查看光标处函数的说明。",
  ],
  warned: ["It compiles, with {0} warning(s).", "编译通过，有 {0} 个警告。"],
  refused: ["It runs here, but the real {0} would not build it.", "在这里可以运行，但真正的 {0} 无法编译它。"],
} satisfies Record<string, Pair>;

interface Props {
  editor: EditorContext;
  diagnostics?: readonly Diagnostic[];
  /** The message of a fault that the program has run into. It takes the place of any word that all is well. */
  fault?: ComponentChildren;
}

/** Errors speak for themselves. */
function Summary({ editor, diagnostics }: Props): JSX.Element | null {
  const { workspace, program } = editor;
  if (workspace.problem) return <p class="error">{say(workspace.problem)}</p>;
  if (!program) return <p>{say(WORDS.noSource)}</p>;
  if (!diagnostics) return <p>{say(WORDS.looking)}</p>;
  if (diagnostics.some(({ severity }) => severity === "error")) return null;
  const refusals = diagnostics.filter(({ severity }) => severity === "refusal");
  if (refusals.length === 0)
    return <p>{say(diagnostics.length === 0 ? WORDS.clean : WORDS.warned, diagnostics.length)}</p>;
  return (
    <p class="refusal">
      {say(WORDS.refused, DIALECTS[dialectOf(program)].title)}{" "}
      {refusals.length > 1 && <MendButton editor={editor} diagnostics={refusals} />}
    </p>
  );
}

export function Messages({ editor, diagnostics, fault }: Props): JSX.Element {
  const groups = grouped(diagnostics ?? [], ({ file }) => isNameOf(file, editor.file ?? ""));
  return (
    <Scroller class="messages" label={say(WORDS.messages)}>
      {fault || <Summary editor={editor} diagnostics={diagnostics} />}
      <ProjectNotes editor={editor} hasErrors={diagnostics?.some(({ severity }) => severity === "error") === true} />
      {groups.map((group, at) => (
        <MessageGroup key={group.length > 1 ? group[0].code : at} editor={editor} diagnostics={group} />
      ))}
    </Scroller>
  );
}
