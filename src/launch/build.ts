/** From a project to a program. This is the only way to the compiler, which is large: load it on demand. */

import { readBytes } from "../../bios/contents.ts";
import { folderOf, ROOT } from "../../bios/disk.ts";
import { Home } from "../../bios/home.ts";
import { BuildCache, type CompileOptions, type CProgram, compile, type Diagnostic } from "../compiler/index.ts";
import { UTF_8 } from "../program/encodings.ts";
import type { Probe } from "../program/probe.ts";
import { dialectOf, optionsOf, type Project } from "../program/project.ts";
import { type FileSet, Finder } from "./file-set.ts";
import { guessFromSources } from "./project-encoding.ts";

export interface Build {
  diagnostics: Diagnostic[];
  /** There is one unless there is an error. */
  program?: CProgram;
}

/** A thread that builds again, as the editor's do, compiles only the files that have changed. */
const cache = new BuildCache();

/** The last build's. To index a thousand pictures takes as long as to compile a file, and an edit changes no name. */
let last: { readonly paths: readonly string[]; readonly finder: Finder } | undefined;

function finderFor(files: FileSet): Finder {
  const paths = [...files.keys()];
  const isSame = last?.paths.length === paths.length && last.paths.every((path, at) => path === paths[at]);
  if (!last || !isSame) last = { paths, finder: new Finder(paths) };
  return last.finder;
}

/** How the compiler is to find and read a project's files. `encoding` is undefined if all its source is Unicode. */
export function compilerOptions(project: Project, files: FileSet): { options: CompileOptions; encoding?: string } {
  const finder = finderFor(files);
  const read = (name: string): Uint8Array | undefined => {
    const path = finder.locate(name, project);
    return path === undefined ? undefined : readBytes(files.get(path));
  };
  // Most files of a folder include the same headers.
  const headers = new Map<string, string | undefined>();
  const findHeader = (path: string, includer: string): string | undefined => {
    const key = `${folderOf(includer)}|${path}`;
    if (!headers.has(key)) headers.set(key, finder.header(path, includer, project));
    return headers.get(key);
  };
  const dialect = dialectOf(project);
  const encoding = project.encoding ?? guessFromSources(project.sources, read);
  const options = { ...optionsOf(project), dialect, encoding: encoding ?? UTF_8, read, findHeader, cache };
  return { options, encoding };
}

/** With a probe, the program reports to it as it runs. */
export function build(project: Project, files: FileSet, probe?: Probe): Build {
  const { options, encoding } = compilerOptions(project, files);
  const { diagnostics, program } = compile(project.sources, { ...options, probe });
  const { delayDivisor, folder = ROOT, start = ROOT, home } = project;
  const places = { folder: folder + start, home: new Home(folder, home) };
  return { diagnostics, program: program && { ...program, encoding, delayDivisor, ...places } };
}
