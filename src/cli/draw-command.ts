import { parseArgs } from "node:util";
import { parseJson } from "../program/json-file.ts";
import { encodePng } from "../worker/png.ts";
import { readInput, writeOutput } from "./files.ts";
import { folderDisk } from "./folder-disk.ts";
import { atMostOne, codePage, FLAG, STRING } from "./options.ts";
import { drawScene } from "./scene.ts";

export const OPTIONS = { text: FLAG, "code-page": STRING, disk: STRING, out: STRING } as const;

export function drawCommand(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const path = atMostOne(positionals);
  if (path === undefined) throw new Error("draw needs a scene file; see turbo-vga --help");
  const disk = values.disk === undefined ? undefined : folderDisk(values.disk);
  const settings = { text: values.text, codePage: codePage(values["code-page"]), disk };
  const { frame, result } = readInput(path, (bytes) => drawScene(parseJson(bytes), settings));
  writeOutput(values.out ?? ".", "screen.png", encodePng(frame));
  writeOutput(values.out ?? ".", "result.json", `${JSON.stringify(result, undefined, 1)}\n`);
}
