/** A project as a zip, and as a link that holds that zip. */
import { zipSync } from "fflate";
import { fetchAll } from "../../../bios/contents.ts";
import { PROJECT_FILE } from "../../program/project-file.ts";
import { Refusal } from "../../program/refusal.ts";
import type { Files } from "../storage/files.ts";
import { ownFile } from "./edits.ts";
import { fromLinkText, toLinkText } from "./link-text.ts";
import { LOOSE, nameInProject, type Workspace } from "./workspace.ts";

export const MAX_PROJECT_LINK = 32_000;
export const PROJECT_LINK_PREFIX = "#project=";

/** The same project always makes the same link. */
const ZIP_DATE = "2013-09-01";

export function titleOf({ folder }: Workspace): string {
  return folder === LOOSE ? "LOOSE" : folder;
}

/** What a copy of a project holds. Of the root that is the source alone, and not the games' saves. */
export function contentsOf({ folder, files, tabs, stored, problem }: Workspace): Files {
  const own = [...files].filter(([name]) => folder !== LOOSE || tabs.map(nameInProject).includes(name));
  return problem ? new Map(own) : new Map(own).set(PROJECT_FILE, ownFile(stored));
}

/** The files are in a folder of the project's name. */
export async function projectZip(workspace: Workspace): Promise<Uint8Array> {
  const entries = Array.from(await fetchAll(contentsOf(workspace)), ([name, bytes]) => [
    `${titleOf(workspace)}/${name}`,
    bytes,
  ]);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: ZIP_DATE });
}

/** What follows the page's own address. Throws a `Refusal` if the project is too large. */
export async function projectLink(workspace: Workspace): Promise<string> {
  const text = toLinkText(await projectZip(workspace));
  if (text.length <= MAX_PROJECT_LINK) return `?view=edit${PROJECT_LINK_PREFIX}${text}`;
  throw new Refusal(
    [
      "This project needs {0} characters, and a link may have {1}. Send it as a zip instead.",
      "这个项目需要 {0} 个字符，而链接最多只能有 {1} 个。请改为发送 zip 文件。",
    ],
    text.length,
    MAX_PROJECT_LINK,
  );
}

export function zipInLink(hash: string): Uint8Array {
  const text = hash.slice(PROJECT_LINK_PREFIX.length);
  if (text.length > MAX_PROJECT_LINK) {
    throw new Refusal(["a link may have at most {0} characters", "链接最多只能有 {0} 个字符"], MAX_PROJECT_LINK);
  }
  try {
    return fromLinkText(text);
  } catch {
    throw new Refusal(["the link is damaged or cut short", "链接已损坏或不完整"]);
  }
}
