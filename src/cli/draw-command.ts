import { parseArgs } from "node:util";
import { parseJson } from "../program/json-file.ts";
import { encodePng } from "../worker/png.ts";
import { readInput } from "./files.ts";
import { folderDisk } from "./folder-disk.ts";
import { atMostOne, codePage, FLAG, STRING } from "./options.ts";
import { Results } from "./results.ts";
import { drawScene } from "./scene.ts";
import { expandWildcards } from "./wildcards.ts";

export const OPTIONS = { text: FLAG, "code-page": STRING, disk: STRING, out: STRING } as const;

export async function drawCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  // Its files have the same names as a run's, so each takes the place of the other's.
  const results = new Results(values.out ?? ".", "run");
  const path = atMostOne(await expandWildcards(positionals));
  if (path === undefined) throw new Error("draw needs a scene file; see turbo-vga --help");
  const disk = values.disk === undefined ? undefined : folderDisk(values.disk);
  const settings = { text: values.text, codePage: codePage(values["code-page"]), disk };
  const { frame, result } = readInput(path, (bytes) => drawScene(parseJson(bytes), settings));
  results.write("screen.png", encodePng(frame));
  results.write("result.json", `${JSON.stringify(result, undefined, 1)}\n`);
}
