/** The project as a link, or where it is too large for one, as a zip. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { reasonOf } from "../../program/refusal.ts";
import { type Pair, useSay } from "../platform/language.ts";
import { projectLink } from "../platform/projects/sharing.ts";
import type { Workspace } from "../platform/projects/workspace.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Action } from "../widgets/workbench.tsx";
import { downloadProject } from "./actions.ts";
import type { Desk } from "./desk.ts";
import { focusCode } from "./name-dialog.tsx";

export const SHARE: Pair = ["Share", "分享"];

const WORDS = {
  about: [
    "The link holds the whole project as it is now. Whoever opens it gets a copy of their own.",
    "链接中包含项目当前的全部内容，打开它的人会得到一份自己的副本。",
  ],
  link: ["Link", "链接"],
  copy: ["Copy the link", "复制链接"],
  copied: ["Copied.", "已复制。"],
  notCopied: ["The browser would not copy it. Select it and copy it yourself.", "浏览器不允许复制，请选中后自行复制。"],
  zip: ["Download as zip", "下载为 zip"],
} satisfies Record<string, Pair>;

function linkOrReason(workspace: Workspace): { link?: string; reason?: Pair } {
  try {
    return { link: new URL(projectLink(workspace), location.href).href };
  } catch (error) {
    return { reason: reasonOf(error) };
  }
}

export function ShareDialog({ desk, onClose }: { desk: Desk; onClose(): void }): JSX.Element {
  const say = useSay();
  const { link, reason } = useMemo(() => linkOrReason(desk.workspace), [desk.workspace]);
  const [outcome, setOutcome] = useState<Pair>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link ?? "");
      setOutcome(WORDS.copied);
    } catch {
      setOutcome(WORDS.notCopied);
    }
  };
  return (
    <Dialog title={say(SHARE)} onClose={onClose} thenFocus={focusCode}>
      <p>{say(reason ?? WORDS.about)}</p>
      {link && (
        <label class="field naming">
          {say(WORDS.link)}
          <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
      <div class="row">
        {link && <Action run={copy}>{say(WORDS.copy)}</Action>}
        <Action run={() => downloadProject(desk)}>{say(WORDS.zip)}</Action>
        <span role="status">{outcome && say(outcome)}</span>
      </div>
    </Dialog>
  );
}
