/** From a project to what the real compiler of its dialect would say of it. Like `build.ts`, load it on demand. */
import { checkProgram, type Verdict } from "../compiler/check/index.ts";
import { BuildCache } from "../compiler/index.ts";
import type { Project } from "../program/project.ts";
import { compilerOptions } from "./build.ts";
import type { FileSet } from "./file-set.ts";

/** Its files are kept with their reviews, which those of a build do not have. */
const cache = new BuildCache();

export function check(project: Project, files: FileSet): Verdict {
  const { options } = compilerOptions(project, files);
  const isObjectFile = (path: string): boolean => path.startsWith(project.folder ?? "") && /\.(obj|lib)$/i.test(path);
  return checkProgram(project.sources, { ...options, cache, hasObjectFiles: [...files.keys()].some(isObjectFile) });
}
