import { zipSync } from "fflate";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { totalBytes } from "../../../bios/disk.ts";
import { download } from "../platform/download.ts";
import { useMessages } from "../platform/i18n/language.ts";
import type { Wording } from "../platform/notices.ts";
import { type Changes, type DiskStore, sameBytes } from "../platform/storage/disk-store.ts";
import { DISK_SIZE, planImport, Refusal } from "../platform/storage/import.ts";
import { useStore } from "../platform/store.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Picker } from "../widgets/picker.tsx";

/** What the panel has to say: a result, or a question whose answer is awaited. */
interface Message {
  text: Wording;
  confirm?: { label: Wording; run(): void };
}

interface Props {
  disk: DiskStore;
  /** Files that were dropped on the page. */
  dropped: readonly File[];
  /** Hears the DOS names of those, once they are on the disk. */
  onDropped(names: readonly string[]): void;
  onClose(): void;
}

const NAMES_SHOWN = 12;

function listed(names: readonly string[]): string {
  return (
    names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? ` (+${names.length - NAMES_SHOWN})` : "")
  );
}

async function importFiles(
  disk: DiskStore,
  chosen: readonly File[],
  unpack: boolean,
  say: (message: Message) => void,
  onAdded?: Props["onDropped"],
): Promise<void> {
  try {
    const files = await planImport(chosen, unpack, disk.state.files);
    const apply = (): void => {
      disk.change(files);
      say({ text: (m) => m.added(listed([...files.keys()])) });
      onAdded?.([...files.keys()]);
    };
    const replaced = [...files].filter(([name, bytes]) => !sameBytes(disk.state.files.get(name) ?? bytes, bytes));
    if (replaced.length === 0) apply();
    else
      say({
        text: (m) => m.askReplace(listed(replaced.map(([name]) => name))),
        confirm: { label: (m) => m.replace, run: apply },
      });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say({ text: (m) => `${m.refusals[error.reason](error.detail)} ${m.nothingChanged}` });
  }
}

/** A question takes the focus, and gives it back to the dialog when it goes. */
function focusOnMount(button: HTMLButtonElement | null): void {
  (button ?? document.querySelector<HTMLElement>("dialog button"))?.focus();
}

export function DiskPanel({ disk, dropped, onDropped, onClose }: Props): JSX.Element {
  const m = useMessages();
  const files = [...useStore(disk).files].sort(([a], [b]) => (a < b ? -1 : 1));
  const [message, say] = useState<Message>();
  useEffect(() => {
    const areZips = dropped.every(({ name }) => /\.zip$/i.test(name));
    if (dropped.length > 0) void importFiles(disk, dropped, areZips, say, areZips ? undefined : onDropped);
  }, [disk, dropped]);

  const askToDelete = (name: string): void => {
    const deletion: Changes = new Map([[name, undefined]]);
    const run = (): void => {
      disk.change(deletion);
      say(undefined);
    };
    say({ text: (words) => words.askDelete(name), confirm: { label: (words) => words.remove, run } });
  };
  const used = totalBytes(files);
  return (
    <Dialog title={m.disk} onClose={onClose}>
      <div class="row">
        <Picker label={m.addFiles} onPick={(chosen) => importFiles(disk, chosen, false, say)} />
        <Picker label={m.importDisk} accept=".zip" onPick={(chosen) => importFiles(disk, chosen, true, say)} />
        <button
          type="button"
          class="button"
          onClick={() => download("turbo-vga-disk.zip", zipSync(Object.fromEntries(files)))}
        >
          {m.exportDisk}
        </button>
      </div>
      <div role="status">
        {message && (
          <div class="notice">
            <p>{message.text(m)}</p>
            {message.confirm && (
              <>
                <button type="button" class="button" onClick={message.confirm.run}>
                  {message.confirm.label(m)}
                </button>
                <button
                  type="button"
                  class="button"
                  ref={focusOnMount}
                  onClick={() => say({ text: (words) => words.nothingChanged })}
                >
                  {m.cancel}
                </button>
              </>
            )}
          </div>
        )}
      </div>
      {files.length === 0 ? (
        <p>{m.diskEmpty}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>{m.fileName}</th>
              <th>{m.fileSize}</th>
              <th>
                <span class="unseen">{m.fileActions}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {files.map(([name, bytes]) => (
              <tr key={name}>
                <td>{name}</td>
                <td>{bytes.length.toLocaleString(m.tag)}</td>
                <td>
                  <button
                    type="button"
                    class="button"
                    aria-label={`${m.download} ${name}`}
                    onClick={() => download(name, bytes)}
                  >
                    {m.download}
                  </button>{" "}
                  <button
                    type="button"
                    class="button"
                    aria-label={`${m.remove} ${name}`}
                    onClick={() => askToDelete(name)}
                  >
                    {m.remove}
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p>{m.diskUse(files.length, `${Math.ceil(used / 1024).toLocaleString(m.tag)} KB`, DISK_SIZE)}</p>
    </Dialog>
  );
}
