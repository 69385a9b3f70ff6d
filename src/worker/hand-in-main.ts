/** The worker that makes the copy to hand in, and packs it. */
import { expose } from "comlink";
import { type HandIn, handIn } from "../hand-in/hand-in.ts";
import { filesUsedBy } from "../hand-in/loose-files.ts";
import type { Pair } from "../program/language.ts";
import type { Project } from "../program/project.ts";
import { Refusal, reasonOf } from "../program/refusal.ts";
import type { FileMap } from "../project/file-map.ts";
import { loadFont } from "./fonts.ts";
import { writeZip } from "./zip-writer.ts";

const NO_NOTICE: Pair = [
  "A font's notice could not be loaded. Check the network.",
  "无法加载字库的许可声明，请检查网络。",
];

/** The zip has the files in a folder of the program's name. */
export type Packed = Omit<HandIn, "files"> & { zip: Uint8Array };

async function read(url: URL): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Refusal(NO_NOTICE);
  return new Uint8Array(await response.arrayBuffer());
}

/** Of `isLoose` files, only those that the program uses are taken. An error would lose its translation on the way. */
export async function packHandIn(
  title: string,
  project: Project,
  given: FileMap,
  isLoose: boolean,
): Promise<Packed | { reason: Pair }> {
  try {
    const own = isLoose ? filesUsedBy(project, given) : given;
    const { files, ...result } = await handIn(title, project, own, { fonts: loadFont, read });
    return {
      ...result,
      zip: await writeZip(Array.from(files, ([path, contents]) => [`${result.name}/${path}`, contents])),
    };
  } catch (error) {
    return { reason: reasonOf(error) };
  }
}

expose(packHandIn);
