/**
 * Takes over the disk that version 0.1 stored: the database `turbo-vga`, with each file's bytes under its path.
 *
 * It is deleted only once all of it is stored here, so a page that is closed midway starts again. A tab that still runs
 * version 0.1 then writes its whole disk back and goes on saving there, so what has been taken is noted, and only what
 * differs from that is taken again. Nothing that such a tab deletes is deleted here.
 */
import { deleteDB, openDB } from "idb";
import type { Contents } from "../../../bios/contents.ts";
import { hashOf } from "../../worker/sha256.ts";
import { type Pair, say } from "../platform/language.ts";
import { listed, notify } from "../platform/notices.ts";
import { spareName } from "./commit.ts";
import { type Database, FIRST_DATABASE, type Migrated } from "./database.ts";
import { type DiskStore, warnOfStorage } from "./disk-store.ts";
import type { Changes, Files } from "./files.ts";

const KEPT_APART: Pair = [
  "A tab with an older Turbo VGA has changed the same file. Its version is kept as {0}. Reload that tab.",
  "一个运行旧版 Turbo VGA 的标签页修改了同一个文件，它的版本已保留为 {0}。请重新加载那个标签页。",
];

async function readFirstDatabase(): Promise<Map<string, Uint8Array>> {
  // Another tab may have deleted it just now. It is then made again, as version 0.1 expects to find it.
  const database = await openDB(FIRST_DATABASE, 1, { upgrade: (made) => void made.createObjectStore("files") });
  try {
    const { store } = database.transaction("files");
    const [paths, contents] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(paths.map((path, at) => [String(path), contents[at]]));
  } finally {
    database.close();
  }
}

/** What to write, given what was taken before. A file that both versions have changed comes in under a spare name. */
export async function planMigration(
  old: Files,
  present: Files,
  before: Migrated,
): Promise<{ changes: Changes; migrated: Migrated; spares: string[] }> {
  const changes = new Map<string, Contents>();
  const migrated = new Map(before);
  const spares: string[] = [];
  const isTaken = (path: string): boolean => present.has(path) || old.has(path) || changes.has(path);
  for (const [oldPath, bytes] of old) {
    const hash = await hashOf(bytes);
    const last = before.get(oldPath);
    if (hash === last?.hash) continue;
    let path = last?.path ?? oldPath;
    const there = present.get(path);
    const hashThere = there && (await hashOf(there));
    if (there && hashThere !== hash && hashThere !== last?.hash) {
      for (let number = 1; isTaken(path); number++) path = spareName(oldPath, number);
      spares.push(path);
    }
    if (hashThere !== hash) changes.set(path, bytes);
    migrated.set(oldPath, { hash, path });
  }
  return { changes, migrated, spares };
}

/** False if the files could not be stored. They are on the page's disk all the same. */
async function takeOver(disk: DiskStore, database: Database): Promise<boolean> {
  const old = await readFirstDatabase();
  await disk.refresh([...old.keys()]);
  const before = await (await database.begin("readonly")).objectStore("notes").get("migrated");
  const { changes, migrated, spares } = await planMigration(old, disk.state.files, before ?? new Map());
  if (changes.size > 0) disk.change(changes);
  if (spares.length > 0) notify("conflict", { text: () => say(KEPT_APART, listed(spares)), urgent: true });
  if (!(await disk.settled)) return false;
  const transaction = await database.begin("readwrite");
  await Promise.all([transaction.objectStore("notes").put(migrated, "migrated"), transaction.done]);
  return true;
}

export async function migrate(disk: DiskStore, database: Database): Promise<void> {
  const inTurn = async (): Promise<boolean> => navigator.locks.request(FIRST_DATABASE, () => takeOver(disk, database));
  // Version 0.1 tells the other tabs of each save.
  new BroadcastChannel(FIRST_DATABASE).onmessage = (): void => void inTurn().catch(warnOfStorage);
  // A tab that the browser has frozen keeps the deletion waiting.
  if (await inTurn()) deleteDB(FIRST_DATABASE).catch(() => undefined);
}
