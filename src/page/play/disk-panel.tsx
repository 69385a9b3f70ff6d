import { zipSync } from "fflate";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { totalBytes } from "../../../bios/disk.ts";
import { COMMON } from "../platform/common-words.ts";
import { download } from "../platform/download.ts";
import { LANGUAGE_TAGS, type Pair, say, useLanguage } from "../platform/language.ts";
import { listed, type Wording } from "../platform/notices.ts";
import type { DiskStore } from "../platform/storage/disk-store.ts";
import { type Changes, sameBytes } from "../platform/storage/files.ts";
import { DISK_SIZE, planImport, REFUSALS, Refusal } from "../platform/storage/import.ts";
import { useStore } from "../platform/store.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Picker } from "../widgets/picker.tsx";

const WORDS = {
  mayBeErased: [
    "The browser has not promised to keep this disk, and may erase it when space runs short or the page goes unused. Export it to keep a copy.",
    "浏览器没有承诺保留这张磁盘，空间不足或长期不用时可能将其清除。请导出一份副本。",
  ],
  added: ["Added: {0}.", "已添加：{0}。"],
  askReplace: ["Replace {0} on the disk?", "替换磁盘上的 {0}？"],
  nothingChanged: ["Nothing was changed.", "磁盘没有任何改动。"],
  askDelete: ["Delete {0}? This cannot be undone.", "删除 {0}？此操作无法撤销。"],
  addFiles: ["Add files", "添加文件"],
  importDisk: ["Import a zip", "导入 zip"],
  exportDisk: ["Export as zip", "导出为 zip"],
  cancel: ["Cancel", "取消"],
  diskEmpty: ["The disk is empty. Saved games will appear here.", "磁盘是空的。游戏存档会出现在这里。"],
  fileName: ["Name", "文件名"],
  fileSize: ["Bytes", "字节"],
  fileActions: ["Actions", "操作"],
  download: ["Download", "下载"],
  remove: ["Delete", "删除"],
  diskUse: [
    "Files: {0}, with {1} of {2}. Drop files anywhere on the page to add them.",
    "{0} 个文件，已用 {1}，共 {2}。把文件拖到页面任意位置即可添加。",
  ],
  replace: ["Replace", "替换"],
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
  /** Hears the DOS names of those, once they are on the disk. */
  onDropped(names: readonly string[]): void;
  onClose(): void;
}

async function importFiles(
  disk: DiskStore,
  chosen: readonly File[],
  unpack: boolean,
  show: (message: Message) => void,
  onAdded?: Props["onDropped"],
): Promise<void> {
  try {
    const files = await planImport(chosen, unpack, disk.state.files);
    const apply = (): void => {
      disk.change(files);
      show({ text: () => say(WORDS.added, listed([...files.keys()])) });
      onAdded?.([...files.keys()]);
    };
    const replaced = [...files].filter(([name, bytes]) => !sameBytes(disk.state.files.get(name) ?? bytes, bytes));
    if (replaced.length === 0) apply();
    else
      show({
        text: () => say(WORDS.askReplace, listed(replaced.map(([name]) => name))),
        confirm: { label: WORDS.replace, run: apply },
      });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show({ text: () => `${say(REFUSALS[error.reason], error.detail)} ${say(WORDS.nothingChanged)}` });
  }
}

/** A question takes the focus, and gives it back to the dialog when it goes. */
function focusOnMount(button: HTMLButtonElement | null): void {
  (button ?? document.querySelector<HTMLElement>("dialog button"))?.focus();
}

export function DiskPanel({ disk, dropped, onDropped, onClose }: Props): JSX.Element {
  const tag = LANGUAGE_TAGS[useLanguage()];
  const files = [...useStore(disk).files].sort(([a], [b]) => (a < b ? -1 : 1));
  const [message, show] = useState<Message>();
  useEffect(() => {
    const areZips = dropped.every(({ name }) => /\.zip$/i.test(name));
    if (dropped.length > 0) void importFiles(disk, dropped, areZips, show, areZips ? undefined : onDropped);
  }, [disk, dropped]);

  const [mayBeErased, setMayBeErased] = useState(false);
  const hasFiles = files.length > 0;
  useEffect(() => {
    if (hasFiles) void disk.persist().then((isPromised) => setMayBeErased(!isPromised));
  }, [disk, hasFiles]);

  const askToDelete = (name: string): void => {
    const deletion: Changes = new Map([[name, undefined]]);
    const run = (): void => {
      disk.change(deletion);
      show(undefined);
    };
    show({ text: () => say(WORDS.askDelete, name), confirm: { label: WORDS.remove, run } });
  };
  const used = totalBytes(files);
  return (
    <Dialog title={say(COMMON.disk)} onClose={onClose}>
      <div class="row">
        <Picker label={say(WORDS.addFiles)} onPick={(chosen) => importFiles(disk, chosen, false, show)} />
        <Picker
          label={say(WORDS.importDisk)}
          accept=".zip"
          onPick={(chosen) => importFiles(disk, chosen, true, show)}
        />
        <button
          type="button"
          class="button"
          onClick={() => download("turbo-vga-disk.zip", zipSync(Object.fromEntries(files)))}
        >
          {say(WORDS.exportDisk)}
        </button>
      </div>
      {mayBeErased && <p>{say(WORDS.mayBeErased)}</p>}
      <div role="status">
        {message && (
          <div class="notice">
            <p>{message.text()}</p>
            {message.confirm && (
              <>
                <button type="button" class="button" onClick={message.confirm.run}>
                  {say(message.confirm.label)}
                </button>
                <button
                  type="button"
                  class="button"
                  ref={focusOnMount}
                  onClick={() => show({ text: () => say(WORDS.nothingChanged) })}
                >
                  {say(WORDS.cancel)}
                </button>
              </>
            )}
          </div>
        )}
      </div>
      {files.length === 0 ? (
        <p>{say(WORDS.diskEmpty)}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>{say(WORDS.fileName)}</th>
              <th>{say(WORDS.fileSize)}</th>
              <th>
                <span class="unseen">{say(WORDS.fileActions)}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {files.map(([name, bytes]) => (
              <tr key={name}>
                <td>{name}</td>
                <td>{bytes.length.toLocaleString(tag)}</td>
                <td>
                  <button
                    type="button"
                    class="button"
                    aria-label={`${say(WORDS.download)} ${name}`}
                    onClick={() => download(name, bytes)}
                  >
                    {say(WORDS.download)}
                  </button>{" "}
                  <button
                    type="button"
                    class="button"
                    aria-label={`${say(WORDS.remove)} ${name}`}
                    onClick={() => askToDelete(name)}
                  >
                    {say(WORDS.remove)}
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p>{say(WORDS.diskUse, files.length, `${Math.ceil(used / 1024).toLocaleString(tag)} KB`, DISK_SIZE)}</p>
    </Dialog>
  );
}
