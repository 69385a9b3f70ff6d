/** Source that has no folder of its own lies among other people's files, most of which are not to be handed in. */
import { type Contents, readBytes } from "../../bios/contents.ts";
import { ROOT } from "../../bios/disk.ts";
import { MAX_SOURCE_BYTES } from "../compiler/limits.ts";
import { type FileSet, Finder } from "../launch/file-set.ts";
import type { Project } from "../program/project.ts";
import type { FileMap } from "../project/file-map.ts";
import { outlineOf } from "../project/outline.ts";

/** The sources, all that they include, and the files that their strings name. */
export function filesUsedBy(project: Project, files: FileSet): FileMap {
  const finder = new Finder(files.keys());
  const used = new Map<string, Contents>();
  const take = (path: string | undefined): Contents | undefined => {
    const contents = path === undefined ? undefined : files.get(path);
    if (path !== undefined && contents) used.set(path, contents);
    return contents;
  };
  const code = new Set(project.sources);
  for (const path of code) {
    const contents = take(finder.at(path));
    if (!contents || contents.length > MAX_SOURCE_BYTES) continue;
    const { includes, texts } = outlineOf(readBytes(contents));
    for (const included of includes) code.add(finder.header(included, path, project) ?? path);
    for (const { text, isOpened } of texts)
      if (isOpened || /\.\w|^(HZ|ASC)/i.test(text)) take(finder.find(text, [ROOT]));
  }
  return used;
}
