// A folder in memory behind the File System Access API, and the tabs of a browser that has linked it.
import { linkFor, readPicked } from "../../src/page/editor/folder/first-look.ts";
import { FolderLinks } from "../../src/page/editor/folder/folder-links.ts";
import { takeJournal } from "../../src/page/projects/edit-journal.ts";
import { apply, newProject } from "../../src/page/projects/edits.ts";
import { withChanges } from "../../src/page/storage/files.ts";
import { planFiles } from "../../src/page/storage/import.ts";
import { gather } from "../../src/project/gather.ts";
import { bytes } from "./machine.js";

const textOf = (contents) => Buffer.from(contents).toString("latin1");
const failure = (name) => new DOMException(name, name);

export class FakeFolder {
  /** By path: `{ text, time }`. */
  files = new Map();
  folders = new Set([""]);
  permissions = { read: "granted", readwrite: "granted" };
  /** What the page has done, as "list DATA/", "read MAIN.C", "create …", "write …" and "remove …". */
  log = [];
  /** It is called before each of those, and may throw, or change the folder as another program would. */
  before = () => undefined;
  isGone = false;
  #clock = 0;

  constructor(files, name = "shop") {
    this.name = name;
    for (const [path, text] of Object.entries(files)) this.save(path, text);
    this.handle = this.#folderHandle("");
  }

  /** As another program does. A path that ends with a slash makes a folder. */
  save(path, text, time = ++this.#clock) {
    for (const slash of path.matchAll(/\//g)) this.folders.add(path.slice(0, slash.index + 1));
    if (!path.endsWith("/")) this.files.set(path, { text, time });
  }

  rename(from, to) {
    const { text, time } = this.files.get(from);
    this.files.delete(from);
    this.save(to, text, time);
  }

  get texts() {
    return Object.fromEntries(Array.from(this.files, ([path, { text }]) => [path, text]));
  }

  get changesMade() {
    return this.log.filter((line) => !/^(list|read) /.test(line));
  }

  #do(action, path) {
    const mode = action === "list" || action === "read" ? "read" : "readwrite";
    if (this.permissions[mode] !== "granted") throw failure("NotAllowedError");
    this.before(action, path);
    if (this.isGone) throw failure("NotFoundError");
    this.log.push(`${action} ${path}`);
  }

  #fileHandle(path) {
    const getFile = async () => {
      const file = this.files.get(path);
      if (!file || this.isGone) throw failure("NotFoundError");
      const arrayBuffer = async () => {
        this.#do("read", path);
        if (this.files.get(path) !== file) throw failure("NotReadableError");
        return Uint8Array.from(bytes(file.text)).buffer;
      };
      return { size: file.text.length, lastModified: file.time, arrayBuffer };
    };
    const createWritable = async () => {
      let text = "";
      return {
        write: async (data) => {
          this.#do("write", path);
          text = textOf(data);
        },
        close: async () => this.save(path, text),
        abort: async () => undefined,
      };
    };
    return { kind: "file", name: path.split("/").at(-1), getFile, createWritable };
  }

  #folderHandle(start) {
    const child = (path, isThere, create) => {
      if (this.isGone || (!isThere() && !create)) throw failure("NotFoundError");
      if (!isThere()) this.#do("create", path);
      if (!isThere()) this.save(path, "");
      return path.endsWith("/") ? this.#folderHandle(path) : this.#fileHandle(path);
    };
    const isChild = (path) => path.startsWith(start) && /^[^/]+\/?$/.test(path.slice(start.length));
    const entries = () => {
      this.#do("list", start);
      return [
        ...[...this.files.keys()].filter(isChild).map((path) => this.#fileHandle(path)),
        ...[...this.folders].filter(isChild).map((path) => this.#folderHandle(path)),
      ];
    };
    return {
      kind: "directory",
      name: start.split("/").at(-2) ?? this.name,
      async *values() {
        yield* entries();
      },
      getFileHandle: async (name, { create } = {}) => child(start + name, () => this.files.has(start + name), create),
      getDirectoryHandle: async (name, { create } = {}) =>
        child(`${start}${name}/`, () => this.folders.has(`${start}${name}/`), create),
      removeEntry: async (name) => {
        this.log.push(`remove ${start}${name}`);
        this.files.delete(start + name);
      },
      queryPermission: async ({ mode }) => this.permissions[mode],
      isSameEntry: async (other) => other === this.handle,
    };
  }
}

const copyOf = ({ handle, ...rest }) => ({ handle, ...structuredClone(rest) });

/** One browser: the stored disk, the stored links and the lock, which its tabs share. */
export class FakeBrowser {
  stored = new Map();
  links = new Map();
  #lock = Promise.resolve();

  /** A tab hears nothing of the others' changes unless it asks. */
  openTab() {
    const tab = { arrivals: [], unlinked: [], hasFocus: true };
    const disk = {
      state: { files: this.stored },
      settled: Promise.resolve(true),
      change: (changes) => {
        disk.state = { files: withChanges(disk.state.files, changes) };
        this.stored = withChanges(this.stored, changes);
      },
      refresh: async (paths) => {
        disk.state = {
          files: withChanges(disk.state.files, new Map(paths.map((path) => [path, this.stored.get(path)]))),
        };
      },
    };
    tab.disk = disk;
    tab.links = new FolderLinks({
      disk,
      store: {
        get: async (project) => this.links.get(project) && copyOf(this.links.get(project)),
        put: async (project, link) => void this.links.set(project, copyOf(link)),
        delete: async (project) => void this.links.delete(project),
      },
      whileLocked: (work) => {
        this.#lock = this.#lock.then(work);
        return this.#lock;
      },
      pause: async () => tab.onPause?.(),
      hasFocus: () => tab.hasFocus,
      takeJournal,
      onFolderChanges: (_, folderChanges) => tab.arrivals.push(folderChanges),
      onDeleted: ({ name }) => tab.unlinked.push(name),
    });
    const changeOf = (name, text) => new Map([[`P/${name}`, text === undefined ? undefined : bytes(text)]]);
    /** In the editor. Without a text, the file is deleted. */
    tab.edit = (name, text) => apply(disk, changeOf(name, text));
    tab.programWrites = (name, text) => disk.change(changeOf(name, text));
    /** The files under a folder of the disk, but for the page's own. */
    tab.texts = (start = "P/") => {
      const inside = [...disk.state.files].filter(([path]) => path.startsWith(start) && path !== "P/PROJECT.JSON");
      return Object.fromEntries(inside.map(([path, contents]) => [path.slice(start.length), textOf(contents)]));
    };
    tab.status = (project = "P") => tab.links.statuses.value.get(project);
    tab.look = async (project = "P") => {
      await tab.links.look(project);
      return tab.status(project);
    };
    return tab;
  }
}

/** Opens a folder as the project P. Unless `allows` is false, the user agrees that edits are written. */
export async function linked(files, { allows = true, options } = {}) {
  const folder = new FakeFolder(files);
  const browser = new FakeBrowser();
  const tab = browser.openTab();
  const picked = await readPicked(folder.handle);
  apply(tab.disk, newProject(new Map(), "P", planFiles(gather(picked.files).files, new Map()), options));
  await tab.links.add("P", () => linkFor(picked, tab.disk.state.files, "P"));
  if (allows) await tab.links.allow("P", { writesEdits: true });
  return { folder, browser, tab };
}
