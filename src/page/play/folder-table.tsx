/** One folder of the disk: the way to it from the root, and what it holds. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { fetchBytes } from "../../../bios/contents.ts";
import { Disk, ROOT, type ShortNames } from "../../../bios/disk.ts";
import { upperCase } from "../../../bios/dos-names.ts";
import { type Entry, entriesOf } from "../../../bios/paths.ts";
import { currentLanguage, LANGUAGE_TAGS, type Pair, say } from "../platform/language.ts";
import type { Files } from "../storage/files.ts";
import { zipOf } from "../storage/folders.ts";

export const DELETE: Pair = ["Delete", "删除"];

const WORDS = {
  path: ["Path", "路径"],
  diskEmpty: ["The disk is empty. Saved games will appear here.", "磁盘是空的。游戏存档会出现在这里。"],
  folderEmpty: ["This folder is empty.", "这个文件夹是空的。"],
  name: ["Name", "文件名"],
  size: ["Bytes", "字节"],
  actions: ["Actions", "操作"],
  download: ["Download", "下载"],
  showAll: ["Show all {0}", "显示全部 {0} 项"],
} satisfies Record<string, Pair>;

/** Thousands of rows take seconds to draw, at every change of the disk. */
const FIRST_ROWS = 200;

interface Props {
  files: Files;
  shortNames: ShortNames;
  folder: string;
  onOpen(folder: string): void;
  onDownload(name: string, fetching: Promise<Uint8Array>): void;
  onDelete(entry: Entry): void;
}

function Path({ folder, onOpen }: Props): JSX.Element {
  const steps = [{ path: ROOT, name: "C:" }];
  for (const name of folder.split("/").slice(0, -1)) steps.push({ path: `${steps.at(-1)?.path}${name}/`, name });
  return (
    <nav class="row" aria-label={say(WORDS.path)}>
      {steps.map(({ path, name }) => (
        <button key={path} type="button" class="folder" aria-current={path === folder} onClick={() => onOpen(path)}>
          {name}\
        </button>
      ))}
    </nav>
  );
}

function Row({ entry, files, onOpen, onDownload, onDelete }: Props & { entry: Entry }): JSX.Element {
  const tag = LANGUAGE_TAGS[currentLanguage()];
  const { path, name, shortName, isFolder } = entry;
  const contents = isFolder ? undefined : files.get(path);
  const save = (): void => {
    if (contents) onDownload(name, fetchBytes(contents));
    else onDownload(`${name}.zip`, zipOf(files, path));
  };
  return (
    <tr>
      <td>
        {isFolder ? (
          <button type="button" class="folder" onClick={() => onOpen(path)}>
            {name}\
          </button>
        ) : (
          name
        )}
        {shortName !== upperCase(name) && <small>{shortName}</small>}
      </td>
      <td>{contents?.length.toLocaleString(tag)}</td>
      <td>
        <button type="button" class="button" aria-label={`${say(WORDS.download)} ${name}`} onClick={save}>
          {say(WORDS.download)}
        </button>{" "}
        <button type="button" class="button" aria-label={`${say(DELETE)} ${name}`} onClick={() => onDelete(entry)}>
          {say(DELETE)}
        </button>
      </td>
    </tr>
  );
}

export function FolderTable(props: Props): JSX.Element {
  const { files, shortNames, folder } = props;
  const entries = entriesOf(
    useMemo(() => new Disk(files, shortNames), [files, shortNames]),
    folder,
  );
  const foldersFirst = entries.toSorted((a, b) => Number(b.isFolder) - Number(a.isFolder));
  const [wholeFolder, showWhole] = useState<string>();
  const shown = wholeFolder === folder ? foldersFirst : foldersFirst.slice(0, FIRST_ROWS);
  if (files.size === 0) return <p>{say(WORDS.diskEmpty)}</p>;
  return (
    <>
      <Path {...props} />
      {entries.length === 0 ? (
        <p>{say(WORDS.folderEmpty)}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>{say(WORDS.name)}</th>
              <th>{say(WORDS.size)}</th>
              <th>
                <span class="unseen">{say(WORDS.actions)}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((entry) => (
              <Row key={entry.path} entry={entry} {...props} />
            ))}
          </tbody>
        </table>
      )}
      {shown.length < entries.length && (
        <button type="button" class="button" onClick={() => showWhole(folder)}>
          {say(WORDS.showAll, entries.length)}
        </button>
      )}
    </>
  );
}
