/** Over the code of a linked project: which folder, whether the two are in step, and what only the user can decide. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Pair, say } from "../../platform/language.ts";
import { listed } from "../../platform/notices.ts";
import { Action } from "../../widgets/workbench.tsx";
import type { EditorContext } from "../editor-context.ts";
import { askPermission, attemptWithFolder, canLinkFolders, findFolder } from "./commands.ts";
import type { FolderLinks, Status } from "./folder-links.ts";
import type { Answer } from "./sync.ts";
import { tellOfUnlinking, watcherFor } from "./watching.ts";
import "./folder-bar.css";

const WORDS = {
  bar: ["The linked folder", "关联的文件夹"],
  write: ["Linked to the folder {0}. Edits are written there.", "已关联文件夹 {0}，修改会写入其中。"],
  waiting: ["Linked to the folder {0}. Not written there yet: {1}.", "已关联文件夹 {0}。尚未写入：{1}。"],
  read: ["Linked to the folder {0}, which is only read.", "已关联文件夹 {0}，目前只读取、不写入。"],
  locked: [
    "Linked to the folder {0}, but the browser needs your permission again. Until then, this is the page's own copy.",
    "已关联文件夹 {0}，但浏览器需要你重新授权。在此之前，这里显示的是本页面自己的副本。",
  ],
  missing: [
    "The linked folder {0} has been moved or removed. The project here is whole.",
    "关联的文件夹 {0} 已被移动或删除。这里的项目完好无损。",
  ],
  allow: ["Write edits there", "把修改写入文件夹"],
  reconnect: ["Reconnect", "重新连接"],
  find: ["Find the folder", "查找文件夹"],
  unlink: ["Unlink", "解除关联"],
  conflict: [
    "{0} has changed both here and in the folder. The version that you do not keep goes into the bin.",
    "{0} 在这里和文件夹中都有改动。未保留的版本会放入回收站。",
  ],
  moreConflicts: ["After it: {0}.", "之后还有：{0}。"],
  keepThis: ["Keep this page's", "保留本页面的"],
  keepFolders: ["Keep the folder's", "保留文件夹中的"],
  keepAllThis: ["All from this page", "全部用本页面的"],
  keepAllFolders: ["All from the folder", "全部用文件夹中的"],
  vanished: ["Gone from the folder, but still here: {0}.", "以下文件已从文件夹中消失，但这里仍保留着：{0}。"],
  putBack: ["Put them back", "放回文件夹"],
  deleteHere: ["Delete them here too", "这里也删除"],
  held: [
    "Changed or deleted by a program or under Disk, and so far only here: {0}.",
    "被程序或在“磁盘”中修改、删除，尚未同步到文件夹：{0}。",
  ],
  writeOnce: ["Do the same in the folder", "同步到文件夹"],
  writeAlways: ["Always", "总是同步"],
  undo: ["Undo", "撤销这些改动"],
  askAgain: ["Ask before a program writes", "程序写入前先询问"],
  retrying: ["It is tried again every few seconds.", "每隔几秒会自动重试。"],
} satisfies Record<string, Pair>;

/** More than these would crowd the code out. They are shown as the first are mended. */
const FAILURES_SHOWN = 2;

interface Props {
  links: FolderLinks;
  project: string;
  status: Status;
}

function Command({ label, run }: { label: Pair; run(): Promise<void> }): JSX.Element {
  return <Action run={() => void attemptWithFolder(run)}>{say(label)}</Action>;
}

function Line({
  text,
  isUrgent,
  children,
}: {
  text: string;
  isUrgent?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={isUrgent ? "row urgent" : "row"}>
      <p role={isUrgent ? "alert" : undefined}>{text}</p>
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}

async function allowWriting({ links, project, status }: Props): Promise<void> {
  if (status.access === "write") return;
  await askPermission(status.handle, "readwrite");
  await links.allow(project, { writesEdits: true });
}

function Connection(props: Props): JSX.Element {
  const { links, project, status } = props;
  const { handle, prefix, access, unsent, writesEdits, writesProgramFiles } = status;
  const name = `${handle.name}/${prefix}`.replace(/\/$/, "");
  const reconnect = async (): Promise<void> => {
    await askPermission(handle, writesEdits ? "readwrite" : "read");
    await links.look(project);
  };
  const unlink = async (): Promise<void> => {
    await links.unlink(project);
    tellOfUnlinking(handle);
  };
  const text = unsent.length > 0 ? say(WORDS.waiting, name, listed(unsent)) : say(WORDS[access], name);
  return (
    <Line text={text} isUrgent={access === "locked" || access === "missing"}>
      {access === "read" && <Command label={WORDS.allow} run={() => allowWriting(props)} />}
      {access === "locked" && <Command label={WORDS.reconnect} run={reconnect} />}
      {access === "missing" && <Command label={WORDS.find} run={() => findFolder(links, project)} />}
      {access === "write" && writesProgramFiles && (
        <Command label={WORDS.askAgain} run={() => links.allow(project, { writesProgramFiles: false })} />
      )}
      <Command label={WORDS.unlink} run={unlink} />
    </Line>
  );
}

function Questions(props: Props): JSX.Element {
  const { links, project, status } = props;
  const { conflicts, vanished, held } = status;
  const [conflict, ...laterConflicts] = conflicts;
  const decide = async (names: readonly string[], winner: Answer["winner"]): Promise<void> => {
    if (winner === "project") await allowWriting(props);
    await links.answer(project, { names, winner });
  };
  const always = async (): Promise<void> => {
    await decide(held, "project");
    await links.allow(project, { writesProgramFiles: true });
  };
  return (
    <>
      {conflict && (
        // With a line of its own for each file, a double click cannot decide the next.
        <Line key={conflict} text={say(WORDS.conflict, conflict)} isUrgent>
          <Command label={WORDS.keepThis} run={() => decide([conflict], "project")} />
          <Command label={WORDS.keepFolders} run={() => decide([conflict], "folder")} />
        </Line>
      )}
      {laterConflicts.length > 0 && (
        <Line text={say(WORDS.moreConflicts, listed(laterConflicts))}>
          <Command label={WORDS.keepAllThis} run={() => decide(conflicts, "project")} />
          <Command label={WORDS.keepAllFolders} run={() => decide(conflicts, "folder")} />
        </Line>
      )}
      {vanished.length > 0 && (
        <Line text={say(WORDS.vanished, listed(vanished))} isUrgent>
          <Command label={WORDS.putBack} run={() => decide(vanished, "project")} />
          <Command label={WORDS.deleteHere} run={() => decide(vanished, "folder")} />
        </Line>
      )}
      {held.length > 0 && (
        <Line text={say(WORDS.held, listed(held))}>
          <Command label={WORDS.writeOnce} run={() => decide(held, "project")} />
          {!status.writesProgramFiles && <Command label={WORDS.writeAlways} run={always} />}
          <Command label={WORDS.undo} run={() => decide(held, "folder")} />
        </Line>
      )}
    </>
  );
}

export function FolderBar({ editor: { computer, workspace } }: { editor: EditorContext }): JSX.Element | null {
  const project = workspace.folder;
  const watcher = canLinkFolders() ? watcherFor(computer) : undefined;
  useEffect(() => watcher?.show(project), [watcher, project]);
  const status = watcher?.links.statuses.value.get(project);
  if (!watcher || !status) return null;
  const failures = status.failures.slice(0, FAILURES_SHOWN).map((failure) => say(failure));
  return (
    <section class="folder-bar" aria-label={say(WORDS.bar)}>
      <Connection links={watcher.links} project={project} status={status} />
      {failures.length > 0 && <Line text={[...failures, say(WORDS.retrying)].join(" ")} isUrgent />}
      <Questions links={watcher.links} project={project} status={status} />
    </section>
  );
}
