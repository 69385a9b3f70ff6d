/** The project as a link, or where it is too large for one, as a zip. */
import type { JSX } from "preact";
import { type Pair, say } from "../platform/language.ts";
import { projectLink } from "../projects/sharing.ts";
import { Action } from "../widgets/workbench.tsx";
import { downloadProject } from "./actions.ts";
import type { EditorContext } from "./editor-context.ts";
import { LinkDialog } from "./link-dialog.tsx";
import { focusCode } from "./name-dialog.tsx";

export const SHARE: Pair = ["Share", "分享"];

const WORDS = {
  about: [
    "The link holds the whole project as it is now. Whoever opens it gets a copy of their own.",
    "链接中包含项目当前的全部内容，打开它的人会得到一份自己的副本。",
  ],
  zip: ["Download as zip", "下载为 zip"],
} satisfies Record<string, Pair>;

export function ShareDialog({ editor, onClose }: { editor: EditorContext; onClose(): void }): JSX.Element {
  const makeLink = (): Promise<string> => projectLink(editor.workspace);
  return (
    <LinkDialog title={SHARE} about={WORDS.about} makeLink={makeLink} onClose={onClose} thenFocus={focusCode}>
      <Action run={() => downloadProject(editor)}>{say(WORDS.zip)}</Action>
    </LinkDialog>
  );
}
