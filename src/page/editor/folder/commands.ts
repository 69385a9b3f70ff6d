/** What the user does with a folder. The browser shows its picker and its question only straight after a click. */
import { Refusal, reasonOf } from "../../../program/refusal.ts";
import { type Pair, say } from "../../platform/language.ts";
import { dismiss, notify } from "../../platform/notices.ts";
import type { Computer } from "../../session/computer.ts";
import { openAndRun, openPath } from "../editor-context.ts";
import { createFrom, whileImporting } from "../import-project.ts";
import { linkFor, readPicked } from "./first-look.ts";
import type { FolderLinks } from "./folder-links.ts";
import { isNamed } from "./host-folder.ts";
import { watcherFor } from "./watching.ts";

const WORDS = {
  refused: [
    "The browser has not given its permission for {0}. If it does not ask, allow file editing in this site's settings, left of the address.",
    "浏览器没有授予对 {0} 的访问权限。如果它不再询问，请在地址栏左侧的网站设置中允许修改文件。",
  ],
  notLinked: [
    "The project is a copy only, and is not linked to the folder.",
    "这个项目只是一份副本，未能与文件夹关联。",
  ],
} satisfies Record<string, Pair>;

export function canLinkFolders(): boolean {
  return window.showDirectoryPicker !== undefined;
}

/** Does something that may be refused, and tells the user why if it is. */
export async function attemptWithFolder(work: () => Promise<void>): Promise<void> {
  dismiss("folder");
  try {
    await work();
  } catch (error) {
    notify("folder", { text: () => say(reasonOf(error)), urgent: true });
  }
}

/** It asks only to read. Undefined if the user has closed the picker. */
async function pickFolder(): Promise<FileSystemDirectoryHandle | undefined> {
  try {
    return await window.showDirectoryPicker?.({ id: "project" });
  } catch (error) {
    if (isNamed(error, "AbortError")) return undefined;
    throw error;
  }
}

/** Throws a `Refusal` unless the user agrees. */
export async function askPermission(handle: FileSystemDirectoryHandle, mode: "read" | "readwrite"): Promise<void> {
  if ((await handle.requestPermission({ mode })) !== "granted") throw new Refusal(WORDS.refused, handle.name);
}

async function openPicked(computer: Computer, handle: FileSystemDirectoryHandle): Promise<void> {
  const { links } = watcherFor(computer);
  const linked = await links.projectAt(handle);
  if (linked !== undefined) {
    openPath(computer, `${linked}/`);
    await links.look(linked);
    return;
  }
  const picked = await readPicked(handle);
  const inFolder = Array.from(picked.files, ([path, contents]) => [`${handle.name}/${path}`, contents] as const);
  const project = createFrom(computer, new Map(inFolder));
  const { files } = computer.disk.state;
  const linking = links.add(project, () => linkFor(picked, files, project));
  openAndRun(computer, `${project}/`);
  await linking.catch(() => notify("folder", { text: () => say(WORDS.notLinked), urgent: true }));
}

export function openFolder(computer: Computer): Promise<void> {
  return attemptWithFolder(async () => {
    const handle = await pickFolder();
    if (handle) await whileImporting(() => openPicked(computer, handle));
  });
}

export async function findFolder(links: FolderLinks, project: string): Promise<void> {
  const handle = await pickFolder();
  if (handle) await links.relocate(project, handle);
}
