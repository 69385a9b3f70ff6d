/** The copy while it is being made: the project's files, its source as text, and what there is to tell. */
import { type Contents, readBytes } from "../../bios/contents.ts";
import { Disk, FOLDER, ROOT } from "../../bios/disk.ts";
import { Home } from "../../bios/home.ts";
import { entryNamed } from "../../bios/paths.ts";
import { decodeSource } from "../compiler/encoding.ts";
import { MAX_SOURCE_BYTES } from "../compiler/limits.ts";
import { Finder } from "../launch/file-set.ts";
import { isSourceOrHeader } from "../program/file-kinds.ts";
import type { Pair } from "../program/language.ts";
import type { Project } from "../program/project.ts";
import { filled } from "../program/refusal.ts";
import { parseSwitches } from "../program/switches.ts";
import type { FileMap } from "../project/file-map.ts";
import { SourceText } from "./source-text.ts";

type Value = string | number | Pair;

/** A folder of the drive that is not in the project. */
export const OUTSIDE = "../";

export class Draft {
  /** Its paths, like all those here, are from the project's folder. */
  readonly project: Project;
  /** The folder that the program starts in, as the files spell it. */
  readonly start: string;
  /** With those that the copy adds. */
  readonly files = new Map<string, Contents>();
  /** The program's own sources and all that they include. */
  readonly program: SourceText[] = [];
  /** The same, and every other source and header. */
  readonly texts = new Map<string, SourceText>();
  /** What is different in the copy. */
  readonly changes: Pair[] = [];
  /** What could not be mended. */
  readonly problems: Pair[] = [];
  readonly #finder: Finder;
  /** The names of the files as the running program finds them, with the project in a folder of the drive. */
  readonly #disk = new Disk();
  readonly #folder: string;
  readonly #home: Home;

  constructor(name: string, project: Project, files: FileMap) {
    this.#finder = new Finder(files.keys());
    this.project = { ...project, sources: project.sources.map((path) => this.#finder.at(path) ?? path) };
    this.start = this.#finder.at(project.start ?? ROOT) ?? ROOT;
    this.#folder = `${name}/`;
    this.#home = new Home(this.#folder, project.home);
    for (const [path, contents] of files) this.add(path, contents);
    this.#disk.folder = this.#folder + this.start;

    const reached = new Set(this.project.sources);
    for (const path of reached) {
      const source = this.#read(path);
      if (!source) continue;
      this.program.push(source);
      for (const include of source.includes) reached.add(this.header(include.path, path) ?? path);
    }
    for (const path of files.keys()) if (isSourceOrHeader(path) && !reached.has(path)) this.#read(path);
  }

  add(path: string, contents: Contents): void {
    this.files.set(path, contents);
    this.#disk.mount(this.#folder + path, FOLDER);
  }

  tell(text: Pair, ...values: readonly Value[]): void {
    this.changes.push(filled(text, ...values));
  }

  warn(text: Pair, ...values: readonly Value[]): void {
    this.problems.push(filled(text, ...values));
  }

  /** Whether the program has this name anywhere in it. */
  uses(name: string): boolean {
    return this.program.some((source) => source.uses(name));
  }

  header(path: string, includer: string): string | undefined {
    return this.#finder.header(path, includer, this.project);
  }

  /** The project's folder that the running program means by a path; `OUTSIDE` if it means another that exists. */
  folderMeantBy(typed: string, name?: string): string | undefined {
    const found = this.#home.findFolder(this.#disk, typed, name);
    if (found === undefined) return undefined;
    return found.startsWith(this.#folder) ? found.slice(this.#folder.length) : OUTSIDE;
  }

  /** The file that the running program finds in a folder by a name. */
  fileIn(folder: string, name: string): string | undefined {
    const entry = entryNamed(this.#disk, this.#folder + folder, name);
    return entry && !entry.isFolder ? entry.path.slice(this.#folder.length) : undefined;
  }

  /** What is too large for a source is copied as data. */
  #read(path: string): SourceText | undefined {
    const contents = this.files.get(path);
    if (!contents || contents.length > MAX_SOURCE_BYTES) return undefined;
    const { encoding, switches } = this.project;
    const text = decodeSource(readBytes(contents), encoding);
    const source = new SourceText(path, text, parseSwitches(switches).nestedComments);
    this.texts.set(path, source);
    return source;
  }
}
