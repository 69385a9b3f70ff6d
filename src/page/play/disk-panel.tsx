import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sameContents } from "../../../bios/contents.ts";
import { FOLDER, folderOf, ROOT, totalBytes } from "../../../bios/disk.ts";
import type { Entry } from "../../../bios/paths.ts";
import { clauseOf } from "../../program/refusal.ts";
import { COMMON } from "../platform/common-words.ts";
import { currentLanguage, LANGUAGE_TAGS, type Pair, say } from "../platform/language.ts";
import { listed, type Wording } from "../platform/notices.ts";
import { type Deletion, throughBin } from "../projects/bin.ts";
import { restored } from "../projects/edits.ts";
import { readProjects } from "../projects/reading.ts";
import type { DiskStore } from "../storage/disk-store.ts";
import { downloadWhenFetched } from "../storage/fetching.ts";
import type { Changes, Files } from "../storage/files.ts";
import { deletionOf, pathsAt, zipOf } from "../storage/folders.ts";
import { DISK_MEGABYTES, planFiles, planImport } from "../storage/import.ts";
import { Bin } from "../widgets/bin.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Picker } from "../widgets/picker.tsx";
import { DELETE, FolderTable } from "./folder-table.tsx";

const WORDS = {
  addFiles: ["Add files", "添加文件"],
  importDisk: ["Import a zip", "导入 zip"],
  exportDisk: ["Export as zip", "导出为 zip"],
  folderName: ["Name of a new folder", "新文件夹的名称"],
  makeFolder: ["Make the folder", "新建文件夹"],
  added: ["Added: {0}.", "已添加：{0}。"],
  alreadyThere: ["That folder is there already.", "这个文件夹已经存在。"],
  refused: ["Nothing was changed: {0}.", "磁盘没有任何改动：{0}。"],
  cancelled: ["Nothing was changed.", "磁盘没有任何改动。"],
  askReplace: ["Replace {0} on the disk?", "替换磁盘上的 {0}？"],
  askDelete: ["Delete {0}?", "删除 {0}？"],
  askDeleteFolder: [
    "Delete the folder {0}, with all that is in it (files: {1})?",
    "删除文件夹 {0} 及其中的 {1} 个文件？",
  ],
  undoable: ["{0} What is there now goes into the bin.", "{0}现有的内容会放入回收站。"],
  final: ["{0} This cannot be undone.", "{0}此操作无法撤销。"],
  deleted: ["Deleted: {0}.", "已删除：{0}。"],
  broughtBack: ["Brought back: {0}.", "已恢复：{0}。"],
  replace: ["Replace", "替换"],
  cancel: ["Cancel", "取消"],
  mayBeErased: [
    "The browser has not promised to keep this disk, and may erase it when space runs short or the page goes unused. Export it to keep a copy.",
    "浏览器没有承诺保留这张磁盘，空间不足或长期不用时可能将其清除。请导出一份副本。",
  ],
  diskUse: [
    "{0} KB of {1} MB used. Drop files anywhere on the page to add them.",
    "已用 {0} KB，共 {1} MB。把文件拖到页面任意位置即可添加。",
  ],
} satisfies Record<string, Pair>;

/** What the panel has to say: a result, or a question whose answer is awaited. */
interface Message {
  text: Wording;
  confirm?: { label: Pair; run(): void };
}

interface Props {
  disk: DiskStore;
  /** Files that were dropped on the page. */
  dropped: readonly File[];
  onClose(): void;
}

/** What takes the focus and then goes, such as a question, leaves it in the dialog. */
function focusOnMount(button: HTMLButtonElement | null): void {
  (button ?? document.querySelector<HTMLElement>("dialog button"))?.focus();
}

function MessageBox({ message, onCancel }: { message: Message; onCancel(): void }): JSX.Element {
  const { text, confirm } = message;
  return (
    <div class="notice">
      <p>{text()}</p>
      {confirm && (
        <>
          <button type="button" class="button" onClick={confirm.run}>
            {say(confirm.label)}
          </button>
          <button type="button" class="button" ref={focusOnMount} onClick={onCancel}>
            {say(WORDS.cancel)}
          </button>
        </>
      )}
    </div>
  );
}

function NewFolder({ onMake }: { onMake(name: string): void }): JSX.Element {
  const [name, setName] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    onMake(name.trim().replaceAll("/", "_"));
    setName("");
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        type="text"
        required
        pattern=".*\S.*"
        aria-label={say(WORDS.folderName)}
        placeholder={say(WORDS.folderName)}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <button type="submit" class="button">
        {say(WORDS.makeFolder)}
      </button>
    </form>
  );
}

function useMayBeErased(disk: DiskStore, hasFiles: boolean): boolean {
  const [isPromised, setPromised] = useState(true);
  useEffect(() => {
    if (hasFiles) void disk.persist().then(setPromised);
  }, [disk, hasFiles]);
  return hasFiles && !isPromised;
}

/** The folder or, if a program or another tab has removed it, the nearest one that it was in. */
function nearestFolder(files: Files, folder: string): string {
  if (folder === ROOT || pathsAt(files, folder).length > 0) return folder;
  return nearestFolder(files, folderOf(folder));
}

export function DiskPanel({ disk, dropped, onClose }: Props): JSX.Element {
  const tag = LANGUAGE_TAGS[currentLanguage()];
  const { files, shortNames } = disk.state;
  const [opened, setOpened] = useState(ROOT);
  const [message, show] = useState<Message>();
  const folder = nearestFolder(files, opened);
  const mayBeErased = useMayBeErased(disk, files.size > 0);

  const refuse = (error: unknown): void => show({ text: () => say(WORDS.refused, say(clauseOf(error))) });
  /** Asks before changes that lose something, and says whether the bin will keep it. */
  const ask = (question: Wording, label: Pair, changes: Changes, result?: Message): void => {
    const isUndoable = throughBin(disk.state.files, changes) !== undefined;
    const run = (): void => {
      const binned = throughBin(disk.state.files, changes);
      // Another tab may have filled the disk since the question was put.
      if (isUndoable && !binned) {
        ask(question, label, changes, result);
        return;
      }
      disk.change(binned ?? changes);
      show(result);
    };
    show({ text: () => say(isUndoable ? WORDS.undoable : WORDS.final, question()), confirm: { label, run } });
  };
  const add = (planned: Files): void => {
    const paths = [...planned.keys()];
    const added = { text: () => say(WORDS.added, listed(paths)) };
    const present = disk.state.files;
    const replaced = paths.filter((path) => present.has(path) && !sameContents(present.get(path), planned.get(path)));
    if (replaced.length > 0) {
      ask(() => say(WORDS.askReplace, listed(replaced)), WORDS.replace, planned, added);
      return;
    }
    disk.change(planned);
    show(added);
  };
  const importFiles = (chosen: readonly File[], unpack: boolean): void => {
    planImport(chosen, unpack, files, folder).then(add, refuse);
  };
  const makeFolder = (name: string): void => {
    try {
      const planned = planFiles([[`${name}/`, FOLDER]], files, folder);
      const [path] = planned.keys();
      if (pathsAt(files, path).length > 0) show({ text: () => say(WORDS.alreadyThere) });
      else add(planned);
    } catch (error) {
      refuse(error);
    }
  };
  const askToDelete = ({ path, name, isFolder }: Entry): void => {
    const count = pathsAt(files, path).filter((inside) => !inside.endsWith("/")).length;
    const question = isFolder ? WORDS.askDeleteFolder : WORDS.askDelete;
    ask(() => say(question, name, count), DELETE, deletionOf(files, path), { text: () => say(WORDS.deleted, name) });
  };
  const bringBack = async (deletion: Deletion): Promise<void> => {
    try {
      // A source that comes back may have to join its project's list.
      await readProjects(disk);
      const { changes, paths } = restored(disk.state.files, deletion);
      disk.change(changes);
      show({ text: () => say(WORDS.broughtBack, listed(paths)) });
    } catch (error) {
      refuse(error);
    }
    focusOnMount(null);
  };
  const save = (name: string, fetching: Promise<Uint8Array>): void =>
    void downloadWhenFetched(name, fetching, (text) => show((shown) => (shown?.confirm ? shown : text && { text })));
  const open = (path: string): void => {
    setOpened(path);
    show(undefined);
    focusOnMount(null);
  };
  useEffect(() => {
    if (dropped.length === 0) return;
    const areZips = dropped.every(({ name }) => /\.zip$/i.test(name));
    importFiles(dropped, areZips);
  }, [dropped]);

  return (
    <Dialog title={say(COMMON.disk)} onClose={onClose}>
      <div class="row">
        <Picker label={say(WORDS.addFiles)} onPick={(chosen) => importFiles(chosen, false)} />
        <Picker label={say(WORDS.importDisk)} accept=".zip,.rar,.7z" onPick={(chosen) => importFiles(chosen, true)} />
        <button type="button" class="button" onClick={() => save("turbo-vga-disk.zip", zipOf(files))}>
          {say(WORDS.exportDisk)}
        </button>
      </div>
      {mayBeErased && <p>{say(WORDS.mayBeErased)}</p>}
      <div role="status">
        {message && <MessageBox message={message} onCancel={() => show({ text: () => say(WORDS.cancelled) })} />}
      </div>
      <FolderTable
        files={files}
        shortNames={shortNames}
        folder={folder}
        onOpen={open}
        onDownload={save}
        onDelete={askToDelete}
      />
      <NewFolder onMake={makeFolder} />
      <Bin disk={disk} onBringBack={bringBack} />
      <p>{say(WORDS.diskUse, Math.ceil(totalBytes(files) / 1024).toLocaleString(tag), DISK_MEGABYTES)}</p>
    </Dialog>
  );
}
