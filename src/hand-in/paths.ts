/**
 * The paths in a program's strings. Here a path leads into the project even if it names its author's drive or a long
 * name, and under DOS it does not. So each is followed as the running program would follow it, and written anew as the
 * way from the folder that the program starts in.
 *
 *   "C:\\CODE\\图片\\title screen.bmp" ─▶ "DIR1\\TITLES~1.BMP"        "D:\\TC\\DATA\\%d.TXT" ─▶ "DATA\\%d.TXT"
 */
import { FOLDER, ROOT } from "../../bios/disk.ts";
import { dosName, upperCase } from "../../bios/dos-names.ts";
import { isAbsolute, namesIn } from "../../bios/home.ts";
import { splitPath } from "../../bios/paths.ts";
import type { Pair } from "../program/language.ts";
import { some } from "../project/notes.ts";
import type { CopyNames } from "./copy-names.ts";
import { type Draft, OUTSIDE } from "./draft.ts";
import { type Literal, quoted } from "./source-text.ts";

const WORDS = {
  changed: ["Paths in strings were changed to match: {0}.", "已相应修改字符串中的路径：{0}。"],
  notInProject: [
    "{0}:{1}: {2} is in a folder that the project does not have.",
    "{0}:{1}：{2} 所在的文件夹不在项目中。",
  ],
  home: [
    "The program calls chdir, so its paths to {0} stay. The copy runs only as that folder.",
    "程序调用了 chdir，因此保留了指向 {0} 的路径。副本必须放在该位置才能运行。",
  ],
  chdir: [
    "The program calls chdir, and the paths that were changed lead from the folder that it starts in. Check them.",
    "程序调用了 chdir，而修改后的路径都以启动文件夹为起点，请检查。",
  ],
  unnamed: [
    "These got new names, and no string names them. If the program builds their names as it runs, it will miss them: {0}.",
    "以下文件已改名，但源代码中没有直接写出它们的名字。如果程序在运行时拼出这些名字，将找不到它们：{0}。",
  ],
} satisfies Record<string, Pair>;

const TAKES_FILE = /^(fopen|freopen|_?open|sopen|_?creat|access|remove|unlink|rename|stat|findfirst)$/;
const TAKES_FOLDER = /^(chdir|mkdir|rmdir|opendir|initgraph)$/;
const ON_DRIVE = /^[a-z]:[\\/]/i;
const HAS_TYPE = /\.[a-z]\w{0,3}$/i;
const SEPARATOR = /([\\/]+)/;
/** A conversion of `sprintf`, or a wildcard. */
const VARIABLE = /[%*?]/;

export function isOpened({ callee = "", argument }: Literal): boolean {
  return TAKES_FILE.test(callee) && (argument === 0 || callee === "rename");
}

/** A path's folder as far as it is fixed, and the rest: "DATA\%s\A.TXT" is "DATA\" and "%s\A.TXT". */
export function splitFixed(path: string): { folder: string; rest: string } {
  const { folder } = splitPath(path.split(VARIABLE, 1)[0]);
  return { folder, rest: path.slice(folder.length) };
}

/** A file with a Chinese name that the program is yet to write needs a DOS name too. Gives their paths. */
export function addFilesToCome(draft: Draft): string[] {
  const added: string[] = [];
  for (const literal of draft.program.flatMap(({ literals }) => literals)) {
    const { folder, rest } = splitFixed(literal.value);
    const isFile = isOpened(literal) || (literal.isMacro && HAS_TYPE.test(rest));
    if (!isFile || VARIABLE.test(rest) || /^[ -~]*$/.test(rest)) continue;
    const place = draft.folderMeantBy(folder, rest) ?? draft.start;
    if (place === OUTSIDE || draft.fileIn(place, rest) !== undefined) continue;
    draft.add(place + rest, FOLDER);
    added.push(place + rest);
  }
  return added;
}

function lastName(path: string): string {
  return namesIn(path).at(-1) ?? "";
}

class PathMender {
  /** The names, in capitals, that strings have. */
  readonly named = new Set<string>();
  /** Once a program has changed its folder, only a whole path leads anywhere for certain. It starts with this. */
  readonly keptHome: string | undefined;
  readonly #draft: Draft;
  readonly #names: CopyNames;
  /** By a name in capitals, the copy's names for the files and folders that have it. */
  readonly #newNames = new Map<string, Set<string>>();
  readonly #makesFolders: boolean;

  constructor(draft: Draft, names: CopyNames) {
    this.#draft = draft;
    this.#names = names;
    this.#makesFolders = draft.uses("mkdir");
    const { home } = draft.project;
    if (draft.uses("chdir") && /^C:(\\\w{1,8})+$/i.test(home ?? "")) this.keptHome = home;
    for (const [path, copy] of names.paths) {
      const name = upperCase(lastName(path));
      this.#newNames.set(name, (this.#newNames.get(name) ?? new Set<string>()).add(lastName(copy)));
    }
  }

  /** Undefined for a path to a folder that is not the project's, and that nothing can take the place of. */
  mended(literal: Literal): string | undefined {
    const { value, callee = "", isContinuation } = literal;
    if (isContinuation && !ON_DRIVE.test(value)) return this.#withNewNames(value);
    const { folder, rest } = splitFixed(value);
    const mayBeFolder = value.trim() !== "" && (folder !== "" || TAKES_FOLDER.test(callee));
    const asFolder = mayBeFolder ? this.#draft.folderMeantBy(value) : undefined;
    if (asFolder !== undefined && asFolder !== OUTSIDE) return this.#toFolder(value, asFolder);
    if (folder === "" && !isOpened(literal)) return this.#withNewNames(value);
    const meant = this.#draft.folderMeantBy(folder, rest);
    if (meant !== undefined && meant !== OUTSIDE) return this.#toFile(folder, rest, meant);

    // Here the current folder stands in for one that is not there. A text with spaces may be a message.
    const isPath = isOpened(literal) || (ON_DRIVE.test(value) && HAS_TYPE.test(value));
    const { start } = this.#draft;
    if ((isPath || !/\s/.test(value)) && this.#isIn(start, rest)) return this.#toFile(folder, rest, start);
    const toCome = this.#makesFolders && ON_DRIVE.test(value) ? this.#toFolderToCome(value) : undefined;
    if (toCome !== undefined) return toCome;
    if (!isPath || meant === OUTSIDE) return this.#withNewNames(value);
    if (!this.#makesFolders) return this.#toFile(folder, rest, start);
    return isAbsolute(value) ? undefined : value;
  }

  #isIn(folder: string, name: string): boolean {
    if (!VARIABLE.test(name)) return this.#draft.fileIn(folder, name) !== undefined;
    const [fixed] = upperCase(name).split(VARIABLE, 1);
    return (
      fixed.length > 1 &&
      [...this.#draft.files.keys()].some((path) => upperCase(path).startsWith(upperCase(folder) + fixed))
    );
  }

  #wayTo(written: string, folder: string): string {
    const isKept = this.keptHome !== undefined && isAbsolute(written);
    return isKept ? `${this.keptHome}\\${this.#names.from(ROOT, folder)}` : this.#names.from(this.#draft.start, folder);
  }

  /** For a path through folders that the program is yet to make, within one that the project has. */
  #toFolderToCome(path: string): string | undefined {
    for (let { folder } = splitFixed(path); namesIn(folder).length > 0; ) {
      const meant = this.#draft.folderMeantBy(folder);
      if (meant !== undefined && meant !== OUTSIDE) return this.#wayTo(folder, meant) + path.slice(folder.length);
      folder = splitPath(folder.replace(/[\\/]+$/, "")).folder;
    }
    return undefined;
  }

  #toFolder(written: string, folder: string): string {
    if (this.#names.leadsTo(written, this.#draft.start, folder)) return written;
    const way = this.#wayTo(written, folder) || ".\\";
    return /[\\/]$/.test(written) ? way : way.slice(0, -1);
  }

  #toFile(written: string, rest: string, folder: string): string {
    const way = this.#names.leadsTo(written, this.#draft.start, folder) ? written : this.#wayTo(written, folder);
    const file = VARIABLE.test(rest) ? undefined : this.#draft.fileIn(folder, rest);
    if (file === undefined) return way + this.#withNewNames(rest);
    this.named.add(upperCase(lastName(file)));
    const name = lastName(this.#names.of(file));
    return way + (dosName(rest) === name ? rest : name);
  }

  /** For a piece of a path, whose start is not known. A word alone may be a label that happens to be a folder's name. */
  #withNewNames(piece: string): string {
    const parts = piece.split(SEPARATOR);
    const looksLikePath = /\.\w+$|[\\/]$/.test(piece) || piece.includes("\\");
    if (!looksLikePath) return piece;
    const renamed = parts.map((part) => {
      const [name, ...others] = this.#newNames.get(upperCase(part)) ?? [];
      if (name === undefined || others.length > 0) return part;
      this.named.add(upperCase(part));
      return dosName(part) === name ? part : name;
    });
    return renamed.join("");
  }
}

export function mendPaths(draft: Draft, names: CopyNames): void {
  const mender = new PathMender(draft, names);
  const changed = new Set<string>();
  for (const source of draft.program) {
    for (const literal of source.literals) {
      const mended = mender.mended(literal);
      if (mended === undefined) draft.warn(WORDS.notInProject, source.path, literal.line, literal.value);
      if (mended === undefined || upperCase(mended) === upperCase(literal.value)) continue;
      source.replace(literal, quoted(mended));
      changed.add(`${literal.value} → ${mended}`);
    }
  }
  if (changed.size > 0) draft.tell(WORDS.changed, some([...changed]));
  if (mender.keptHome !== undefined) draft.warn(WORDS.home, mender.keptHome);
  else if (changed.size > 0 && draft.uses("chdir")) draft.warn(WORDS.chdir);

  const unnamed = [...draft.files.keys()].filter((path) => {
    const name = lastName(path);
    const isFoundAnyway = dosName(name) === lastName(names.of(path)) || mender.named.has(upperCase(name));
    return !isFoundAnyway && !draft.texts.has(path) && !path.endsWith("/");
  });
  if (unnamed.length > 0) draft.warn(WORDS.unnamed, some(unnamed));
}
